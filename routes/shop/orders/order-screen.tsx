import { useState } from 'react';
import { Await, Button, call, navigate } from 'telco-webview/kit';
import { getOrder } from '../../../src/contract/shop-orders';
import { checkout } from '../cart/checkout';
import { Frame } from '../frame';
import { shopRoute } from '../places';
import { useLookup } from '../use-lookup';
import { GiftSheet } from './gift-sheet';
import { OrderDetails } from './order-details';
import { useOrderActions } from './use-order-actions';

const allOrders = <Button onClick={() => navigate(shopRoute('/history'), true)}>Xem các đơn hàng</Button>;

export function OrderScreen({ code }: { code: string }) {
  const order = useLookup(
    () => call(getOrder, { order_code: code }),
    'Không mở được đơn hàng',
    allOrders,
    checkout.settled.value,
  );
  const [gift, setGift] = useState('');
  const footer = useOrderActions(order.data, order.reload);
  function closeGift() {
    setGift('');
    order.reload();
  }
  return (
    <Frame title="Chi tiết đơn hàng" back={{ openerOr: shopRoute('/history') }} footer={footer}>
      {order.notFound ?? (
        <Await of={order} skeleton={[16, 11]}>
          {(data) => <OrderDetails order={data} onActivate={setGift} />}
        </Await>
      )}
      {gift && <GiftSheet value={gift} onClose={closeGift} />}
    </Frame>
  );
}
