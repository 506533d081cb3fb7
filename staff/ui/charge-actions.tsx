import { formatMoney } from '../../src/contract/rules/money';
import * as calls from '../../src/contract/staff-orders';
import { call, useMay } from '../api';
import { AskButton, type Action, type Field } from './action';

export const REASON: Field = { name: 'reason', label: 'Lý do', limit: calls.LONGEST_REASON };

export function ChargeActions({ charge }: { charge: calls.Charge }) {
  const may = useMay();
  const { payment_id, transaction_id, state, order_code } = charge;
  if (state === 'REFUNDING' || state === 'REFUNDED') return null;
  if (!may('finance')) return state === 'REVIEW' ? <small>Cần kế toán xử lý</small> : null;
  const sum = formatMoney(charge.amount);
  const takenBack =
    state === 'PAID'
      ? ' Những gì khách đã nhận từ đơn này (thời hạn gói, hàng, mã, hoa hồng) sẽ bị thu hồi.'
      : '';
  const decision = (entry: typeof calls.refundCharge, done: string, words: Omit<Action, 'run'>): Action => ({
    ...words,
    fields: [REASON],
    run: (typed) => call(entry, { payment_id, transaction_id, reason: typed('reason') }).then(() => done),
  });
  const deliver = decision(calls.deliverCharge, `Đã giao đơn ${order_code}.`, {
    title: `Giao đơn ${order_code}`,
    text: `Giữ ${sum} và giao những gì khách đã mua.`,
    confirm: 'Giao đơn',
  });
  const refund = decision(calls.refundCharge, `Đã yêu cầu hoàn ${sum}.`, {
    title: `Hoàn ${sum}`,
    text: `${calls.CHANNEL_LABELS[charge.gateway]} sẽ trả lại khách giao dịch ${transaction_id}.${takenBack} Việc này không đảo ngược được.`,
    confirm: 'Hoàn tiền',
    danger: true,
  });
  const record = decision(calls.recordRefund, `Đã ghi nhận hoàn ${sum}.`, {
    title: `Ghi nhận đã hoàn ${sum}`,
    text: `Chỉ dùng khi tiền của giao dịch ${transaction_id} đã được trả lại bằng cách khác. Hệ thống không chuyển tiền, và sẽ báo với khách là đã hoàn.${takenBack}`,
    confirm: 'Ghi nhận',
    danger: true,
  });
  return (
    <div className="buttons">
      {charge.can_deliver && <AskButton action={deliver}>Giao đơn</AskButton>}
      {charge.can_refund && <AskButton action={refund}>Hoàn tiền</AskButton>}
      <AskButton action={record}>Ghi nhận đã hoàn</AskButton>
    </div>
  );
}
