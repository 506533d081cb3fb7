import { Button, Callout, Card, formatMoney, Hotline, Row, Rows } from 'telco-webview/kit';
import { MoneyNotes, whyHeld } from '../../../src/checkout/order-notes';
import { OUTCOMES } from '../../../src/checkout/outcomes';
import type { Order } from '../../../src/contract/shop-orders';
import { CopyButton } from '../../../src/ui/copy-button';
import { TotalRows } from '../total-rows';
import { OrderSteps } from './order-steps';
import { standingOf, StatusBadge } from './status-badge';

/** A row that is left out when it has nothing to say. */
const fact = (label: string, value?: string) => value && <Row label={label}>{value}</Row>;

const callUs = (before: string, after = '') => (
  <>
    {before} <Hotline />
    {after}.
  </>
);

/** What the customer should know beyond the badge. */
function adviceOn(order: Order) {
  const standing = standingOf(order);
  const why = whyHeld(order);
  if (standing === 'REFUNDING' || standing === 'REFUNDED')
    return callUs(why + (OUTCOMES[standing]?.text ?? ''));
  if (standing === 'REVIEW')
    return order.fulfilment || order.reason === 'cancelled'
      ? callUs(`${why}Tiền của đơn hàng này đang chờ nhân viên hoàn lại. Cần hỗ trợ, xin liên hệ`)
      : callUs(
          `${why}Đơn hàng đã thanh toán nhưng chưa thể giao. Quý khách vui lòng liên hệ`,
          ' để được giao hàng hoặc hoàn tiền',
        );
  const underWay = order.recipient && !order.cancellable && /^(CONFIRMED|packed|shipped)$/.test(standing);
  return underWay && callUs('Để hủy hoặc thay đổi đơn hàng này, Quý khách vui lòng liên hệ');
}

export function OrderDetails({ order, onActivate }: { order: Order; onActivate: (code: string) => void }) {
  const { recipient, invoice } = order;
  const advice = adviceOn(order);
  return (
    <>
      {advice && <Callout tone={order.status === 'CONFIRMED' ? 'blue' : 'orange'}>{advice}</Callout>}
      <MoneyNotes order={order} />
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
            <StatusBadge order={order} />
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
      <OrderSteps order={order} />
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
