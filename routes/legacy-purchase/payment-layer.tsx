import { pathOf } from '../../src/config/settings';
import { formatMoney } from '../../src/contract/rules/money';
import { PaymentStatus } from '../../src/payment/payment-status';
import { checkout } from '../../src/payment/subscription-checkout';
import { navigateWithBack } from '../../src/shell/navigation';
import { Row, Rows } from '../../src/ui/card';
import { Dialog } from '../../src/ui/dialog';
import { CHECK } from '../../src/ui/icon';
import { Emblem } from '../../src/ui/notice';

export const PaymentLayer = () => (
  <PaymentStatus
    checkout={checkout}
    success={({ price, phone }, { orderCode }, close, total = price) => (
      <Dialog
        image={<Emblem path={CHECK} tone="green" />}
        title="Đơn hàng hoàn tất!"
        message="Cảm ơn Quý khách! Thông tin tài khoản sẽ được gửi qua tin nhắn."
        ok="Theo dõi đơn hàng"
        cancel={false}
        onAnswer={() => {
          close();
          navigateWithBack(pathOf('{buy}/history'), location.pathname, true);
        }}
      >
        <Rows>
          <Row label="Mã đơn hàng">{orderCode}</Row>
          <Row label="Số điện thoại">{phone}</Row>
          <Row label="Tổng tiền" total>
            {formatMoney(total)}
          </Row>
        </Rows>
      </Dialog>
    )}
  />
);
