import { useState } from 'react';
import { cancelOrder, getOrder } from '../../../src/contract/shop-orders';
import { isRoute } from '../../../src/links/route';
import { call } from '../../../src/session/call';
import { Await } from '../../../src/shell/await';
import { navigate } from '../../../src/shell/navigation';
import { useAction } from '../../../src/shell/use-action';
import { Button, ButtonRow } from '../../../src/ui/button';
import { confirm } from '../../../src/ui/dialogs';
import { checkout, shownStatus } from '../cart/place-order';
import { Frame } from '../frame';
import { shopRoute } from '../places';
import { useLookup } from '../use-lookup';
import { GiftSheet } from './gift-sheet';
import { OrderDetails } from './order-details';

const allOrders = <Button onClick={() => navigate(shopRoute('/history'), true)}>Xem các đơn hàng</Button>;

export function OrderScreen({ code }: { code: string }) {
  const order = useLookup(
    () => call(getOrder, { order_code: code }),
    'Không mở được đơn hàng',
    allOrders,
    checkout.settled.value,
  );
  const [gift, setGift] = useState('');
  const status = shownStatus(code, order.data?.status ?? '');
  const slip = order.data?.slip_url ?? '';
  const { busy, run } = useAction({ retry: true });
  async function cancel() {
    if (await confirm({ message: 'Quý khách muốn hủy đơn hàng này?', ok: 'Hủy đơn', cancel: 'Giữ đơn' }))
      run(async () => {
        // First, since the server may cancel the order even if its answer is lost.
        checkout.retireUnpaid();
        await call(cancelOrder, { order_code: code });
        order.reload();
      });
  }
  function closeGift() {
    setGift('');
    order.reload();
  }
  const footer =
    status === 'UNPAID' ? (
      <ButtonRow>
        <Button kind="secondary" busy={busy} onClick={() => void cancel()}>
          Hủy đơn
        </Button>
        <Button onClick={() => navigate(shopRoute('/cart'))}>Mở giỏ hàng</Button>
      </ButtonRow>
    ) : (
      isRoute(slip) && <Button onClick={() => navigate(slip)}>Xem phiếu giao hàng</Button>
    );
  return (
    <Frame title="Chi tiết đơn hàng" back={{ to: shopRoute('/history') }} footer={footer}>
      {order.notFound ?? (
        <Await of={order} skeleton={[16, 11]}>
          {(data) => <OrderDetails order={{ ...data, status }} onActivate={setGift} />}
        </Await>
      )}
      {gift && <GiftSheet value={gift} onClose={closeGift} />}
    </Frame>
  );
}
