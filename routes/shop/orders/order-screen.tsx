import { useState } from 'react';
import { unknown } from 'superstruct';
import { settings } from '../../../src/config/settings';
import { formatMoney } from '../../../src/contract/rules/money';
import { Order } from '../../../src/contract/shop';
import { isRoute } from '../../../src/links/route';
import { callEvent } from '../../../src/session/call';
import { Await } from '../../../src/shell/await';
import { navigate } from '../../../src/shell/navigation';
import { useAction } from '../../../src/shell/use-action';
import { useLoad } from '../../../src/shell/use-load';
import { Button, ButtonRow } from '../../../src/ui/button';
import { Callout, Card, Row, Rows } from '../../../src/ui/card';
import { CopyButton } from '../../../src/ui/copy-button';
import { confirm } from '../../../src/ui/dialogs';
import { checkout } from '../cart/place-order';
import { Frame } from '../frame';
import { api, shopRoute } from '../places';
import { TotalRows } from '../total-rows';
import { GiftSheet } from './gift-sheet';
import { StatusBadge } from './status-badge';

/** A row that is left out when it has nothing to say. */
const fact = (label: string, value?: string) => value && <Row label={label}>{value}</Row>;

function Details({ order, onActivate }: { order: Order; onActivate: (code: string) => void }) {
  const { recipient, invoice, status } = order;
  return (
    <>
      {status === 'REVIEW' && (
        <Callout tone="orange">
          Đơn hàng đã thanh toán nhưng chưa thể giao. Quý khách vui lòng liên hệ {settings.brand.hotline} để
          được giao hàng hoặc hoàn tiền.
        </Callout>
      )}
      {order.gifts.map(({ gift_code, title, activated }) => (
        <Card title={title}>
          <Rows>
            <Row label="Mã quà tặng">
              <CopyButton value={gift_code} />
            </Row>
          </Rows>
          <Button kind="secondary" disabled={activated} onClick={() => onActivate(gift_code)}>
            {activated ? 'Đã kích hoạt' : 'Kích hoạt'}
          </Button>
        </Card>
      ))}
      <Card>
        <Rows>
          <Row label="Mã đơn hàng">
            <CopyButton value={order.id} />
          </Row>
          <Row label="Trạng thái">
            <StatusBadge status={status} />
          </Row>
          {fact('Ngày đặt', order.created_at)}
          {fact('Thanh toán', order.payment_method === 'COD' ? 'Khi nhận hàng' : 'Qua ứng dụng')}
          {fact('Người nhận', recipient?.fullname)}
          {fact('Số điện thoại', recipient?.phone)}
          {fact('Địa chỉ', recipient?.address)}
          {fact('Tài khoản', order.account)}
          {fact('Ghi chú', order.note)}
          {fact('Hóa đơn cho', invoice?.company)}
          {fact('Mã số thuế', invoice?.tax_code)}
        </Rows>
      </Card>
      <Card title={order.title}>
        <Rows>
          {order.items.map(({ name, price, quantity }) =>
            fact(`${name} × ${quantity}`, formatMoney(price * quantity)),
          )}
        </Rows>
        <TotalRows {...order} />
      </Card>
    </>
  );
}

export function OrderScreen({ code }: { code: string }) {
  const order = useLoad(() => callEvent(api.order, 'get', { order_code: code }, Order));
  const [gift, setGift] = useState('');
  const slip = order.data?.slip_url ?? '';
  const { busy, run } = useAction({ retry: true });
  async function cancel() {
    if (await confirm({ message: 'Quý khách muốn hủy đơn hàng này?', ok: 'Hủy đơn', cancel: 'Giữ đơn' }))
      run(async () => {
        // First, since the server may cancel the order even if its answer is lost.
        checkout.retireUnpaid();
        await callEvent(api.order, 'cancel', { order_code: code }, unknown());
        order.reload();
      });
  }
  function closeGift() {
    setGift('');
    order.reload();
  }
  const footer =
    order.data?.status === 'UNPAID' ? (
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
      <Await of={order} skeleton={[16, 11]}>
        {(data) => <Details order={data} onActivate={setGift} />}
      </Await>
      {gift && <GiftSheet value={gift} onClose={closeGift} />}
    </Frame>
  );
}
