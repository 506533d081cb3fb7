import { formatMoney } from '../../src/contract/rules/money';
import * as calls from '../../src/contract/staff-orders';
import { call, useMay } from '../api';
import { AskButton, type Action, type Field } from './action';

export const REASON: Field = { name: 'reason', label: 'Lý do', limit: calls.LONGEST_REASON };
export const RESTOCK = { name: 'restock', label: 'Hàng đã về kho và bán lại được' };

/** Why the money is where it is, and what became of its refund. */
export const problemOf = ({ cause, refund, part_owed }: calls.Charge) =>
  [
    cause && calls.CAUSE_LABELS[cause],
    part_owed > 0 && `${refund === 'failed' ? 'Còn nợ khách' : 'Đang hoàn'} ${formatMoney(part_owed)}`,
    refund === 'failed' && 'Hoàn qua cổng không thành',
  ]
    .filter(Boolean)
    .join(' · ');

/** `sale` is what the charge bought, while that stands. */
export function ChargeActions({ charge, sale }: { charge: calls.Charge; sale?: calls.Sale | null }) {
  const may = useMay();
  const { payment_id, transaction_id, state, order_code, advice } = charge;
  if (charge.refund === 'under_way' || state === 'REFUNDED') return null;
  const part = charge.part_owed || undefined;
  if (!may('finance')) return state === 'REVIEW' || part ? <small>Cần kế toán xử lý</small> : null;
  const sum = formatMoney(part ?? charge.left);
  const undone = state === 'PAID' && !part ? sale : undefined;
  const effects = [
    ...(advice && charge.cause !== 'superseded' ? [advice] : []),
    ...(undone?.has_left ? ['Đơn được ghi là đã trả hàng.'] : []),
    ...(undone?.whole ?? []),
  ];
  const decision = (entry: typeof calls.refundCharge, done: string, words: Omit<Action, 'run'>): Action => ({
    ...words,
    fields: [REASON],
    boxes: undone?.has_left ? [RESTOCK] : [],
    run: (typed) =>
      call(entry, {
        payment_id,
        transaction_id,
        part,
        reason: typed('reason'),
        restock: !!typed('restock'),
      }).then(() => done),
  });
  const deliver: Action = {
    title: `Giao đơn ${order_code}`,
    text: `Giữ ${sum} và giao những gì khách đã mua.`,
    effects: advice ? [advice] : [],
    fields: [REASON],
    confirm: 'Giao đơn',
    run: (typed) =>
      call(calls.deliverCharge, { payment_id, transaction_id, reason: typed('reason') }).then(
        () => `Đã giao đơn ${order_code}.`,
      ),
  };
  const refund = decision(calls.refundCharge, `Đã yêu cầu hoàn ${sum}.`, {
    title: `Hoàn ${sum}`,
    text: `${calls.CHANNEL_LABELS[charge.gateway]} sẽ trả lại khách số tiền này của giao dịch ${transaction_id}. Việc này không đảo ngược được.`,
    effects,
    confirm: 'Hoàn tiền',
    danger: true,
  });
  const record = decision(calls.recordRefund, `Đã ghi nhận hoàn ${sum}.`, {
    title: `Ghi nhận đã hoàn ${sum}`,
    text: `Chỉ dùng khi số tiền này của giao dịch ${transaction_id} đã được trả lại bằng cách khác. Hệ thống không chuyển tiền, và sẽ báo với khách là đã hoàn.`,
    effects,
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
