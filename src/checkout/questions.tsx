// What the customer is asked before a payment opens.
import type { ReactNode } from 'react';
import { formatMoney } from '../contract/rules/money';
import { displayDate, displayDateTime } from '../format/display';
import { remainingTime } from '../format/remaining-time';
import { serverNow } from '../http/server-clock';
import type { Question } from '../payment/state';
import { Button } from '../ui/button';
import { Row, Rows } from '../ui/card';
import { Dialog } from '../ui/dialog';
import { confirm, present } from '../ui/dialogs';
import { Sheet } from '../ui/sheet';
import { TimeIsLost } from './remaining-time';

/** The main button, the X and back all say no, so that a tap made from habit costs nothing. */
const insists = (message: string, no: string, yes: string, facts?: ReactNode) =>
  present<boolean>((answer) => (
    <Dialog message={message} ok={no} cancel={false} onAnswer={() => answer(false)}>
      {facts}
      <Button kind="secondary" onClick={() => answer(true)}>
        {yes}
      </Button>
    </Dialog>
  ));

function acceptsLostTime({ phone, contractNo, packageName, expiry }: Question & { kind: 'lost-time' }) {
  const left = remainingTime(expiry, serverNow());
  return present<boolean>((answer) => (
    <Sheet title="Thông báo tài khoản" onClose={() => answer(false)}>
      <div className="stack">
        <p>
          Số điện thoại <strong>{phone}</strong> đã có tài khoản với gói dịch vụ sau:
        </p>
        <Rows>
          {contractNo && <Row label="Số hợp đồng">{contractNo}</Row>}
          <Row label="Gói hiện tại">{packageName}</Row>
          {left && <Row label="Hết hạn">{displayDate(expiry)}</Row>}
          {left && <Row label="Thời gian còn lại">{left}</Row>}
        </Rows>
        <TimeIsLost />
        {/* Not in the footer: with large text it could be tapped while the warning is still out of sight. */}
        <Button onClick={() => answer(true)}>Tiếp tục</Button>
      </div>
    </Sheet>
  ));
}

const DO_NOT_PAY_AGAIN = 'Nếu tài khoản đã bị trừ tiền, Quý khách vui lòng không thanh toán lại.';

export function askCustomer(question: Question) {
  switch (question.kind) {
    case 'no-result':
      return insists(
        `Lần thanh toán trước chưa có kết quả. ${DO_NOT_PAY_AGAIN}`,
        'Chờ kết quả',
        'Vẫn đặt đơn này',
      );
    case 'paying-elsewhere':
      return insists(
        question.code
          ? `Đơn hàng ${question.code} đang được thanh toán trên thiết bị khác và chưa có kết quả. ${DO_NOT_PAY_AGAIN}`
          : 'Một khách hàng khác đang thanh toán gói cho số điện thoại này và chưa có kết quả.',
        question.id ? 'Chờ kết quả' : 'Để sau',
        'Vẫn đặt đơn này',
      );
    case 'just-paid':
      return insists(
        `Gói của số ${question.phone} vừa được thanh toán. Quý khách có muốn thanh toán thêm một lần nữa không?`,
        'Không mua thêm',
        'Vẫn mua thêm',
        <Rows>
          {question.paidAt && <Row label="Thanh toán lúc">{displayDateTime(question.paidAt)}</Row>}
          <Row label="Hạn dùng hiện tại">{displayDate(question.expiry)}</Row>
        </Rows>,
      );
    case 'lost-time':
      return acceptsLostTime(question);
    case 'new-price':
      return confirm({
        message: `Giá đã thay đổi từ ${formatMoney(question.shown)} thành ${formatMoney(question.total)}. Quý khách có muốn tiếp tục thanh toán không?`,
        ok: 'Tiếp tục',
      });
  }
}
