import { Hotline } from '../../../src/checkout/outcomes';
import type { Success } from '../../../src/checkout/payment-status';
import { changeMade, type Receipt } from '../../../src/checkout/subscription-checkout';
import { TimeIsLost } from '../../../src/checkout/time-is-lost';
import { formatMoney } from '../../../src/contract/rules/money';
import { Button } from '../../../src/ui/button';
import { Row, Rows } from '../../../src/ui/card';
import { CopyButton } from '../../../src/ui/copy-button';
import { CHECK } from '../../../src/ui/icon';
import { Emblem } from '../../../src/ui/notice';
import { Sheet } from '../../../src/ui/sheet';

export function SuccessSheet({ paid, onClose }: { paid: Success<Receipt>; onClose: () => void }) {
  const { summary, code, total = summary.price } = paid;
  const email = paid.email || summary.email;
  const change = changeMade(summary.orderType);
  const phone = <strong>{summary.phone}</strong>;
  return (
    <Sheet
      title="Đơn hàng hoàn tất!"
      onClose={onClose}
      footer={<Button onClick={onClose}>Theo dõi đơn hàng</Button>}
    >
      <div className="stack">
        <Emblem path={CHECK} tone="green" />
        <p>
          Cảm ơn Quý khách!{' '}
          {change ? (
            <>
              Gói của số {phone} đã được {change}.
            </>
          ) : (
            <>Vui lòng kiểm tra tin nhắn của số {phone} để nhận thông tin tài khoản.</>
          )}{' '}
          Cần hỗ trợ, xin liên hệ <Hotline />.
        </p>
        <Rows>
          <Row label="Mã đơn hàng">
            <CopyButton value={code} />
          </Row>
          {email && <Row label="Email">{email}</Row>}
          <Row label="Tổng tiền" total>
            {formatMoney(total)}
          </Row>
        </Rows>
      </div>
    </Sheet>
  );
}

export const PhoneInUseSheet = ({ phone, onClose }: { phone: string; onClose: () => void }) => (
  <Sheet
    title="Thông báo kích hoạt tài khoản"
    onClose={onClose}
    footer={<Button onClick={onClose}>Đổi số điện thoại</Button>}
  >
    <div className="stack">
      <p>
        Số điện thoại <strong>{phone}</strong> đã có tài khoản với gói dịch vụ còn thời hạn. Quý khách vui
        lòng đổi số điện thoại để tiếp tục.
      </p>
      <TimeIsLost />
    </div>
  </Sheet>
);
