import type { ReactNode } from 'react';
import { Card, Choices, displayDate, formatMoney, Row, Rows } from 'telco-webview/kit';
import { newExpiry } from '../../src/checkout/remaining-time';
import { checkout } from '../../src/checkout/subscription-checkout';
import type { Offer } from '../../src/contract/legacy-purchase';

interface Props {
  offer: Offer;
  months: number | undefined;
  onChoose: (months: number) => void;
  /** For a new account. A renewal keeps its own phone. */
  phoneField: ReactNode;
}

export function OfferCard({ offer: { packageName, plans, current }, months, onChoose, phoneField }: Props) {
  const until = current && months !== undefined && newExpiry(months, current.expire);
  return (
    <Card title={current ? 'Gia hạn gói' : 'Đăng ký gói'}>
      <Rows>
        <Row label="Gói dịch vụ">{packageName}</Row>
        {current && <Row label="Số điện thoại">{current.phone}</Row>}
        {current && <Row label="Hạn hiện tại">{displayDate(current.expire)}</Row>}
        {until && <Row label="Hạn mới">{until}</Row>}
      </Rows>
      {!current && phoneField}
      <Choices
        label="Gói cước"
        options={plans.map(({ prePaid, title, price }) => ({
          id: prePaid,
          title,
          aside: formatMoney(price),
        }))}
        value={months}
        disabled={checkout.locked.value}
        onChoose={onChoose}
      />
      <p className="muted small">Đơn hàng đã thanh toán không thể hủy hoặc hoàn tiền.</p>
    </Card>
  );
}
