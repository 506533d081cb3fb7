import type { Offer } from '../../src/contract/legacy-purchase';
import { formatMoney } from '../../src/contract/rules/money';
import { displayDate } from '../../src/format/display';
import { userPhone } from '../../src/session/store';
import { checkout } from '../../src/payment/subscription-checkout';
import { Card, Row, Rows } from '../../src/ui/card';
import { Choices } from '../../src/ui/choices';

interface Props {
  offer: Offer;
  months: number | undefined;
  onChoose: (months: number) => void;
}

export const OfferCard = ({ offer: { packageName, plans, current }, months, onChoose }: Props) => (
  <Card title={current ? 'Gia hạn gói' : 'Đăng ký gói'}>
    <Rows>
      <Row label="Gói dịch vụ">{packageName}</Row>
      <Row label="Số điện thoại">{current?.phone ?? userPhone.value}</Row>
      {current && <Row label="Hết hạn">{displayDate(current.expire)}</Row>}
    </Rows>
    <Choices
      label="Gói cước"
      options={plans.map(({ prePaid, title, price }) => ({ id: prePaid, title, aside: formatMoney(price) }))}
      value={months}
      disabled={checkout.locked.value}
      onChoose={onChoose}
    />
    <p className="muted small">Đơn hàng đã thanh toán không thể hủy hoặc hoàn tiền.</p>
  </Card>
);
