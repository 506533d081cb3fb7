import { Badge, Callout, Card, displayDateTime, formatMoney, Hotline, Row, Rows } from 'telco-webview/kit';
import { closureOf, MoneyNotes, whyHeld } from '../../../src/checkout/order-notes';
import { OUTCOMES } from '../../../src/checkout/outcomes';
import { checkout } from '../../../src/checkout/subscription-checkout';
import type { PastOrder } from '../../../src/contract/purchase';
import { hasMoney, verdictOf, withMemory, type Verdict } from '../../../src/payment/verdict';
import type { Tone } from '../../../src/ui/notice';

const BADGES: Partial<Record<Verdict, [Tone, string]>> = {
  OPEN: ['grey', 'Chưa thanh toán'],
  PENDING: ['grey', 'Đang xử lý'],
  PROCESSING: ['grey', 'Đang xử lý'],
  PAID: ['green', 'Thành công'],
  FAILED: ['red', 'Thất bại'],
  EXPIRED: ['grey', 'Hết hạn thanh toán'],
  REVIEW: ['orange', 'Đang kiểm tra'],
  REFUNDING: ['orange', 'Đang hoàn tiền'],
  REFUNDED: ['blue', 'Đã hoàn tiền'],
};

export function OrderCard({ order }: { order: PastOrder }) {
  const remembered = checkout.orders.value.find(({ code }) => code && code === order.orderCode);
  const verdict = withMemory(verdictOf(order.paymentStatus, order.state), remembered, Date.now());
  const { invoice } = order;
  const closure = verdict !== 'PROCESSING' && closureOf(order);
  const badge = closure ? (['grey', closure] as const) : BADGES[verdict];
  const note = hasMoney(verdict) && OUTCOMES[verdict]?.text;
  return (
    <Card title={order.orderCode}>
      <Rows>
        <Row label="Gói dịch vụ đăng ký">{order.title}</Row>
        {!!order.months && <Row label="Thời hạn">{order.months} tháng</Row>}
        <Row label="Số điện thoại">{order.phone}</Row>
        <Row label="Email">{order.mail}</Row>
        <Row label="Ngày tạo">{displayDateTime(order.dateTime)}</Row>
        <Row label="Giá tiền">{formatMoney(order.totalCost)}</Row>
        {invoice && <Row label="Hóa đơn cho">{invoice.name}</Row>}
        {invoice?.taxCode && <Row label="Mã số thuế">{invoice.taxCode}</Row>}
        {invoice && <Row label="Địa chỉ hóa đơn">{invoice.address}</Row>}
        {invoice?.email && <Row label="Email nhận hóa đơn">{invoice.email}</Row>}
        <Row label="Trạng thái thanh toán">{badge && <Badge tone={badge[0]}>{badge[1]}</Badge>}</Row>
      </Rows>
      {note && (
        <Callout tone="orange">
          {whyHeld(order) + note} <Hotline />.
        </Callout>
      )}
      <MoneyNotes order={order} />
    </Card>
  );
}
