import { useState } from 'react';
import { getHistory, type PastOrder } from '../../../src/contract/purchase';
import { formatMoney } from '../../../src/contract/rules/money';
import { displayDateTime } from '../../../src/format/display';
import { checkout } from '../../../src/payment/subscription-checkout';
import { call } from '../../../src/session/call';
import { userPhone } from '../../../src/session/store';
import { Await } from '../../../src/shell/await';
import type { ScreenProps } from '../../../src/shell/route-types';
import { useLoad } from '../../../src/shell/use-load';
import { Button } from '../../../src/ui/button';
import { Badge, Card, Row, Rows } from '../../../src/ui/card';
import { Notice, type Tone } from '../../../src/ui/notice';
import { Frame } from '../frame';

const RECEIPT = 'M6 3h12v18l-3-2-3 2-3-2-3 2zM9 8h6M9 12h6';
const PAGE = 10;

const BADGES = new Map<string, [Tone, string]>([
  ['SUCCESS', ['green', 'Thành công']],
  ['FAIL', ['red', 'Thất bại']],
  ['PENDING', ['grey', 'Đang xử lý']],
]);

function OrderCard({ order }: { order: PastOrder }) {
  const badge = BADGES.get(order.paymentStatus);
  return (
    <Card title={order.orderCode}>
      <Rows>
        <Row label="Gói dịch vụ đăng ký">{order.title}</Row>
        <Row label="Số điện thoại">{order.phone}</Row>
        <Row label="Email">{order.mail}</Row>
        <Row label="Ngày tạo">{displayDateTime(order.dateTime)}</Row>
        <Row label="Giá tiền">{formatMoney(order.totalCost)}</Row>
        <Row label="Trạng thái thanh toán">{badge && <Badge tone={badge[0]}>{badge[1]}</Badge>}</Row>
      </Rows>
    </Card>
  );
}

export function HistoryScreen({ view }: ScreenProps) {
  const history = useLoad(() => call(getHistory, { sessionPhone: userPhone.value }), checkout.settled.value);
  const [shown, setShown] = useState(PAGE);
  return (
    <Frame view={view}>
      <Await of={history} skeleton={[15.5, 15.5]}>
        {(orders) => (
          <>
            {!orders.length && <Notice title="Bạn chưa có giao dịch nào" icon={RECEIPT} />}
            {orders.slice(0, shown).map((order) => (
              <OrderCard order={order} />
            ))}
            {shown < orders.length && (
              <Button kind="secondary" onClick={() => setShown(shown + PAGE)}>
                Xem thêm
              </Button>
            )}
          </>
        )}
      </Await>
    </Frame>
  );
}
