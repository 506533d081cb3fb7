// Buttons that put right a slip of the hand. Each takes a reason, which the audit trail keeps.
import { formatMoney } from '../../src/contract/rules/money';
import { LONGEST_TYPED } from '../../src/contract/staff';
import { correctInvoice, correctParcel, type Invoice, type Parcel } from '../../src/contract/staff-orders';
import { call } from '../api';
import { AskButton } from './action';
import { REASON } from './charge-actions';

export const UndoDelivery = ({ parcel: { code, cash_due } }: { parcel: Parcel }) => (
  <AskButton
    action={{
      title: `Đơn ${code} chưa được giao`,
      text: 'Dùng khi bấm nhầm Đã giao. Đơn trở lại bước Đang giao hàng, và khách nhận một thông báo đính chính.',
      effects: cash_due
        ? [
            `${formatMoney(cash_due)} tiền mặt được bỏ khỏi sổ của ngày đã ghi, và trở lại là COD chưa thu.`,
            'Hoa hồng của đơn, nếu có, được trừ lại cho đến khi giao thật.',
          ]
        : [],
      fields: [REASON],
      confirm: 'Ghi là chưa giao',
      danger: true,
      run: (typed) =>
        call(correctParcel, { code, reason: typed('reason') }).then(() => `Đơn ${code} trở lại đang giao.`),
    }}
  >
    Ghi lại là chưa giao
  </AskButton>
);

export const CorrectTracking = ({ parcel: { code, tracking_code: value } }: { parcel: Parcel }) => (
  <AskButton
    action={{
      title: `Sửa mã vận đơn của đơn ${code}`,
      text: 'Khách sẽ nhận một thông báo với mã mới.',
      fields: [{ name: 'tracking', label: 'Mã vận đơn', value, limit: LONGEST_TYPED }, REASON],
      confirm: 'Lưu',
      run: (typed) =>
        call(correctParcel, { code, tracking_code: typed('tracking'), reason: typed('reason') }).then(
          () => 'Đã sửa mã vận đơn.',
        ),
    }}
  >
    Sửa mã vận đơn
  </AskButton>
);

export const CorrectNumber = ({ invoice: { id, order_code, number: value } }: { invoice: Invoice }) => (
  <AskButton
    action={{
      title: `Sửa số hóa đơn của đơn ${order_code}`,
      text: 'Chỉ sửa số đã ghi tại đây. Hóa đơn trên hệ thống hóa đơn điện tử không đổi.',
      fields: [{ name: 'number', label: 'Số hóa đơn', value, limit: LONGEST_TYPED }, REASON],
      confirm: 'Lưu',
      run: (typed) =>
        call(correctInvoice, { id, order_code, number: typed('number'), reason: typed('reason') }).then(
          () => 'Đã sửa số hóa đơn.',
        ),
    }}
  >
    Sửa số
  </AskButton>
);
