import { settings } from '../../../src/config/settings';
import type { OrderStatus } from '../../../src/contract/payment';
import { formatMoney } from '../../../src/contract/rules/money';
import { displayDate } from '../../../src/format/display';
import type { Receipt } from '../../../src/payment/subscription-checkout';
import { Button } from '../../../src/ui/button';
import { Callout, Row, Rows } from '../../../src/ui/card';
import { CopyButton } from '../../../src/ui/copy-button';
import { CHECK } from '../../../src/ui/icon';
import { Emblem } from '../../../src/ui/notice';
import { Sheet } from '../../../src/ui/sheet';
import type { Sale } from '../package/sale';
import { remainingTime } from './remaining-time';

const TimeIsLost = () => (
  <Callout tone="orange">
    Khi đổi gói, gói hiện tại sẽ bị hủy và thay bằng gói mới. Thời gian còn lại{' '}
    <strong>KHÔNG ĐƯỢC BẢO LƯU</strong> và <strong>KHÔNG ĐƯỢC HOÀN TIỀN</strong>.
  </Callout>
);

interface SuccessProps {
  receipt: Receipt;
  status: OrderStatus;
  onClose: () => void;
}

export const SuccessSheet = ({ receipt, status, onClose }: SuccessProps) => (
  <Sheet
    title="Đơn hàng hoàn tất!"
    onClose={onClose}
    footer={<Button onClick={onClose}>Theo dõi đơn hàng</Button>}
  >
    <div className="stack">
      <Emblem path={CHECK} tone="green" />
      <p>
        Cảm ơn Quý khách! Vui lòng kiểm tra tin nhắn của số <strong>{receipt.phone}</strong> để nhận thông tin
        tài khoản. Cần hỗ trợ, xin liên hệ <span className="unbroken">{settings.brand.hotline}</span>.
      </p>
      <Rows>
        <Row label="Mã đơn hàng">
          <CopyButton value={status.orderCode} />
        </Row>
        {(status.email || receipt.email) && <Row label="Email">{status.email || receipt.email}</Row>}
        <Row label="Tổng tiền" total>
          {formatMoney(receipt.price)}
        </Row>
      </Rows>
    </div>
  </Sheet>
);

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

export function WarningSheet({
  sale: { current, contractNo },
  onAnswer,
}: {
  sale: Sale;
  onAnswer: (proceed: boolean) => void;
}) {
  const until = current?.ToDate ?? '';
  const left = remainingTime(until, Date.now());
  return (
    <Sheet title="Thông báo tài khoản" onClose={() => onAnswer(false)}>
      <div className="stack">
        <p>
          Số điện thoại <strong>{current?.PhoneNumber}</strong> đã có tài khoản với gói dịch vụ sau:
        </p>
        <Rows>
          {contractNo && <Row label="Số hợp đồng">{contractNo}</Row>}
          <Row label="Gói hiện tại">{current?.PackageName}</Row>
          {left && <Row label="Hết hạn">{displayDate(until)}</Row>}
          {left && <Row label="Thời gian còn lại">{left}</Row>}
        </Rows>
        <TimeIsLost />
        {/* Not in the footer: with large text it could be tapped while the warning is still out of sight. */}
        <Button onClick={() => onAnswer(true)}>Tiếp tục</Button>
      </div>
    </Sheet>
  );
}
