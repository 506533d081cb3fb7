import { Button, ButtonRow, call, confirm, isFailure, navigate, useAction } from 'telco-webview/kit';
import { cancelOrder, payOrder, type Order } from '../../../src/contract/shop-orders';
import { isRoute } from '../../../src/links/route';
import { usesNewPayment } from '../../../src/payment/payload';
import type { Cart } from '../cart/cart-rules';
import { carts, saveCart } from '../cart/cart-store';
import { checkout } from '../cart/checkout';
import { shopRoute } from '../places';
import { standingOf } from './status-badge';

function pay({ id: order_code, title: name }: Order, cart: NonNullable<Order['cart']>) {
  const request = { order_code, new_payment: usesNewPayment() };
  return checkout.pay({ intent: request, summary: { ...cart, name }, place: () => call(payOrder, request) });
}

function openCart(cart: Cart) {
  saveCart(cart);
  navigate(shopRoute('/cart'));
}

/** The order screen's bottom bar; undefined where there is nothing to do. */
export function useOrderActions(order: Order | undefined, reload: () => void) {
  const paying = useAction({ retry: true });
  const cancelling = useAction({ retry: true });
  if (!order) return undefined;
  const { id: order_code, cart, slip_url } = order;
  const unpaid = standingOf(order) === 'UNPAID';

  /** A refusal means that the order has moved on, and the screen should show how. */
  function showChange(error: unknown): never {
    if (isFailure(error, 'refused')) reload();
    throw error;
  }
  async function cancel() {
    if (await confirm({ message: 'Quý khách muốn hủy đơn hàng này?', ok: 'Hủy đơn', cancel: 'Giữ đơn' }))
      cancelling.run(() => {
        // First, since the server may cancel the order even if its answer is lost.
        if (unpaid) checkout.withdrawUnpaid();
        return call(cancelOrder, { order_code }).then(reload, showChange);
      });
  }
  function mainButton(found: Order) {
    if (!unpaid)
      return isRoute(slip_url) && <Button onClick={() => navigate(slip_url)}>Xem phiếu giao hàng</Button>;
    if (cart)
      return (
        <Button
          busy={paying.busy || checkout.locked.value}
          disabled={cancelling.busy}
          onClick={() => paying.run(() => pay(found, cart).catch(showChange))}
        >
          Thanh toán
        </Button>
      );
    // With an API that cannot reopen an order, Confirm does so in the cart that it came from.
    const own = carts().find(({ name }) => name === found.title);
    return own && <Button onClick={() => openCart(own)}>Mở giỏ hàng</Button>;
  }
  const main = mainButton(order);
  if (!unpaid && !order.cancellable) return main;
  return (
    <ButtonRow>
      <Button
        kind="secondary"
        busy={cancelling.busy}
        disabled={checkout.locked.value}
        onClick={() => void cancel()}
      >
        Hủy đơn
      </Button>
      {main}
    </ButtonRow>
  );
}
