import { useEffect, useState } from 'react';
import {
  Await,
  Button,
  Callout,
  Card,
  focusFirstError,
  formatMoney,
  isFailure,
  navigate,
  Notice,
  notify,
  useAction,
} from 'telco-webview/kit';
import { listAddresses, MOST_LINES, shortageText, type Quote } from '../../../src/contract/shop';
import { confirmTaxCode } from '../../../src/fields/company-invoice';
import { callAhead } from '../../../src/session/call';
import { showFailure } from '../../../src/shell/failures';
import { RichText } from '../../../src/ui/rich-text';
import { Frame } from '../frame';
import { shopRoute } from '../places';
import { TotalRows } from '../total-rows';
import { isBookLoading } from './address-book';
import { CART } from './cart-button';
import { CartLines } from './cart-lines';
import type { Cart } from './cart-rules';
import { carts, currentCart, saveCart } from './cart-store';
import { checkout, unansweredOrder } from './checkout';
import { CodesCard } from './codes-card';
import { DeliveryCard, PaymentCard } from './form-cards';
import { isReady } from './order-form';
import { placeOrder } from './place-order';
import { useOrderForm } from './use-order-form';
import { useQuote } from './use-quote';
import { useUndo } from './use-undo';

const TITLE = 'Giỏ hàng';

const CartTabs = ({ current }: { current: string }) => (
  <div className="shop-chips">
    {carts().map((cart) => (
      <button type="button" aria-pressed={cart.merchant_id === current} onClick={() => saveCart(cart)}>
        {cart.name}
      </button>
    ))}
  </div>
);

function Checkout({ cart, undo }: { cart: Cart; undo: ReturnType<typeof useUndo> }) {
  const priced = useQuote(cart);
  const { fresh, reload } = priced;
  const { form, edit } = useOrderForm(cart.merchant_id);
  const [submitted, setSubmitted] = useState(false);
  const { run } = useAction({ retry: true });
  // Only the quote says whether an address is needed, and asking after it would cost a second round trip.
  useEffect(() => void callAhead(listAddresses, {}), []);

  function submit() {
    setSubmitted(true);
    if (!fresh || !isReady(form, fresh.kind)) return focusFirstError();
    // The server would refuse a new order, but an earlier one for the same cart is paid without asking it.
    const short = fresh.items.find(({ quantity, available }) => quantity > available);
    if (short) return void notify(shortageText(short));
    run(async (isCurrent) => {
      if (form.wantsInvoice && !(await confirmTaxCode(form.tax_code))) return;
      const wording = {
        noun: 'Đơn hàng',
        list: shopRoute('/history'),
        look: 'Xem các đơn hàng',
        insist: 'Vẫn đặt đơn này',
      };
      if (!(await unansweredOrder(cart.merchant_id).allows(fresh.order_id, wording))) return;
      await placeOrder(cart, fresh, form).catch((error: unknown) => {
        // The stock, a price or a code has changed, and the cart should show how.
        if (isFailure(error, 'refused')) reload();
        if (isCurrent()) throw error;
        // A cash order cannot be called off, so its fault is told wherever the customer is.
        return showFailure(error, { stay: true });
      });
    });
  }
  function drawForm(quote: Quote) {
    const shared = { form, edit, submitted, merchantKind: quote.kind };
    // An edit after the tap would show an address or a quantity that the order does not have.
    return (
      <fieldset className="shop-form stack" disabled={checkout.locked.value}>
        {cart.items.length > MOST_LINES && (
          <Callout tone="orange">
            Mỗi đơn gồm tối đa {MOST_LINES} loại sản phẩm. {cart.items.length - MOST_LINES} loại còn lại vẫn ở
            trong giỏ cho đơn sau.
          </Callout>
        )}
        <CartLines cart={cart} quote={quote} onRemove={undo.onRemove} />
        {quote.kind !== 'tv' && <DeliveryCard {...shared} />}
        <CodesCard merchantId={cart.merchant_id} quote={quote} onChange={reload} form={form} edit={edit} />
        {quote.notice && (
          <Callout tone="orange">
            <RichText html={quote.notice} />
          </Callout>
        )}
        <PaymentCard {...shared} />
        <Card>
          <TotalRows {...quote} />
        </Card>
      </fieldset>
    );
  }
  const footer = priced.error ? (
    undo.bar
  ) : (
    <>
      {undo.bar}
      <Button busy={!fresh || isBookLoading.value || checkout.locked.value} onClick={submit}>
        Đặt hàng{fresh && ` · ${formatMoney(fresh.total)}`}
      </Button>
    </>
  );
  return (
    <Frame title={TITLE} footer={footer}>
      {carts().length > 1 && <CartTabs current={cart.merchant_id} />}
      <Await of={priced} skeleton={[9, 12, 7]}>
        {drawForm}
      </Await>
      {isFailure(priced.error, 'refused') && (
        <Button kind="plain" onClick={() => saveCart({ ...cart, items: [] })}>
          Xóa giỏ hàng
        </Button>
      )}
    </Frame>
  );
}

export function CartScreen() {
  const cart = currentCart();
  const undo = useUndo();
  return cart ? (
    <Checkout key={cart.merchant_id} cart={cart} undo={undo} />
  ) : (
    <Frame title={TITLE} footer={undo.bar}>
      <Notice
        title="Giỏ hàng đang trống"
        icon={CART}
        action={<Button onClick={() => navigate(shopRoute())}>Xem sản phẩm</Button>}
      />
    </Frame>
  );
}
