import { settings } from '../../../src/config/settings';
import { formatMoney } from '../../../src/contract/rules/money';
import type { Order } from '../../../src/contract/shop-orders';
import { Button } from '../../../src/ui/button';
import { Callout, Card, Row, Rows } from '../../../src/ui/card';
import { CopyButton } from '../../../src/ui/copy-button';
import { TotalRows } from '../total-rows';
import { OrderSteps } from './order-steps';
import { StatusBadge } from './status-badge';

/** A row that is left out when it has nothing to say. */
const fact = (label: string, value?: string) => value && <Row label={label}>{value}</Row>;

export function OrderDetails({ order, onActivate }: { order: Order; onActivate: (code: string) => void }) {
  const { recipient, invoice, status } = order;
  return (
    <>
      {status === 'REVIEW' && (
        <Callout tone="orange">
          Đơn hàng đã thanh toán nhưng chưa thể giao. Quý khách vui lòng liên hệ{' '}
          <span className="unbroken">{settings.brand.hotline}</span> để được giao hàng hoặc hoàn tiền.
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
