import { PaymentStatus } from '../../src/checkout/payment-status';
import { changeMade, checkout } from '../../src/checkout/subscription-checkout';
import { pathOf } from '../../src/config/settings';
import { formatMoney } from '../../src/contract/rules/money';
import { navigateWithBack } from '../../src/shell/navigation';
import { Row, Rows } from '../../src/ui/card';
import { Dialog } from '../../src/ui/dialog';
import { CHECK } from '../../src/ui/icon';
import { Emblem } from '../../src/ui/notice';

const thanks = (change?: string) =>
  `Cảm ơn Quý khách! ${change ? `Gói đã được ${change}.` : 'Thông tin tài khoản sẽ được gửi qua tin nhắn.'}`;

export const PaymentLayer = () => (
  <PaymentStatus
    checkout={checkout}
    success={({ summary, code, total = summary.price }, close) => (
      <Dialog
        image={<Emblem path={CHECK} tone="green" />}
        title="Đơn hàng hoàn tất!"
        message={thanks(changeMade(summary.orderType))}
        ok="Theo dõi đơn hàng"
        cancel={false}
        onAnswer={() => {
          close();
          navigateWithBack(pathOf('{buy}/history'), location.pathname, true);
        }}
      >
        <Rows>
          <Row label="Mã đơn hàng">{code}</Row>
          <Row label="Số điện thoại">{summary.phone}</Row>
          <Row label="Tổng tiền" total>
            {formatMoney(total)}
          </Row>
        </Rows>
      </Dialog>
    )}
  />
);
