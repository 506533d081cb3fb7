import { pathOf } from '../config/settings';
import { ORDER_TYPE } from '../contract/subscription-orders';
import { formatMoney } from '../contract/rules/money';
import { Hotline } from '../shell/hotline';
import { Button, ButtonRow } from '../ui/button';
import { Row, Rows } from '../ui/card';
import { CopyButton } from '../ui/copy-button';
import { CHECK } from '../ui/icon';
import { Emblem } from '../ui/notice';
import { Sheet } from '../ui/sheet';
import type { Success } from './payment-sheets';
import type { SaleSummary } from './sale';

/** Names what a paid order did to an existing subscription. It has no text for a new account. */
const changeMade = (orderType: number | undefined) =>
  orderType === ORDER_TYPE.renewal ? 'gia hạn' : orderType === ORDER_TYPE.change ? 'thay đổi' : undefined;

interface Props {
  paid: Success<SaleSummary>;
  /** Closes the sheet and goes on to this route. */
  onLeave: (route: string) => void;
}

export function SubscriptionSuccess({ paid, onLeave }: Props) {
  const { summary, code, total = summary.price } = paid;
  const email = paid.email || summary.email;
  const change = changeMade(summary.orderType);
  const phone = <strong>{summary.phone}</strong>;
  const track = () => onLeave(pathOf('{buy}/history'));
  // A new account protects nothing until it is installed. After a renewal, that is only for a further device.
  const footer = (
    <div className="success-actions">
      <ButtonRow>
        <Button kind={change ? 'primary' : 'secondary'} onClick={track}>
          Theo dõi đơn hàng
        </Button>
        <Button kind={change ? 'secondary' : 'primary'} onClick={() => onLeave('/user-guide')}>
          Cài đặt ngay
        </Button>
      </ButtonRow>
    </div>
  );
  return (
    <Sheet title="Đơn hàng hoàn tất!" onClose={track} footer={footer}>
      <div className="stack">
        <Emblem path={CHECK} tone="green" />
        <p>
          Cảm ơn Quý khách!{' '}
          {change ? (
            <>
              Gói của số {phone} đã được {paid.isOthers ? 'cập nhật' : change}.
            </>
          ) : (
            <>Vui lòng kiểm tra tin nhắn của số {phone} để nhận thông tin tài khoản khi gói được kích hoạt.</>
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
