import { endsOrder, type FulfilmentStep } from '../../src/contract/rules/fulfilment';
import { formatMoney } from '../../src/contract/rules/money';
import { LONGEST_TYPED } from '../../src/contract/staff';
import { CHANNEL_LABELS, fulfilOrder, type Charge, type Sale } from '../../src/contract/staff-orders';
import { call } from '../api';
import { ActButton, AskButton, type Action } from './action';
import { REASON, RESTOCK } from './charge-actions';

const WORDS: Record<FulfilmentStep, [button: string, done: string]> = {
  packed: ['Đã đóng gói', 'đã đóng gói'],
  shipped: ['Gửi hàng', 'đã gửi đi'],
  delivered: ['Đã giao', 'đã giao'],
  returned: ['Nhận trả hàng', 'đã trả lại'],
  lost: ['Báo thất lạc', 'đã ghi là thất lạc'],
  cancelled: ['Hủy đơn', 'đã hủy'],
};

/** What ending an order does to the money that paid for it. */
function fateOf(paid: Charge | undefined) {
  if (!paid) return 'Chưa thu đồng nào, nên không có gì để hoàn.';
  const sum = formatMoney(paid.left);
  if (paid.gateway === 'cash') return `Hãy trả khách ${sum} tiền mặt. Hệ thống ghi là đã hoàn ngay.`;
  return paid.can_refund
    ? `${CHANNEL_LABELS[paid.gateway]} sẽ trả lại khách ${sum}.`
    : `${sum} chuyển vào mục Tiền chờ xử lý, để hoàn bằng cách khác.`;
}

interface Props {
  code: string;
  step: FulfilmentStep;
  primary?: boolean;
  /** For a step that ends the order. */
  sale?: Sale | null;
  paid?: Charge;
}

export function StepButton({ code, step, primary, sale, paid }: Props) {
  const [label, done] = WORDS[step];
  const run: Action['run'] = (typed) =>
    call(fulfilOrder, {
      code,
      step,
      tracking_code: typed('tracking'),
      reason: typed('reason'),
      restock: !!typed('restock'),
    }).then(() => `Đơn ${code} ${done}.`);
  if (step === 'packed' || step === 'delivered') {
    return (
      <ActButton primary={primary} run={run}>
        {label}
      </ActButton>
    );
  }
  const question = endsOrder(step)
    ? {
        text: `${fateOf(paid)} Việc này không đảo ngược được.`,
        effects: [...(step === 'lost' ? ['Hàng thất lạc không trở lại kho.'] : []), ...(sale?.whole ?? [])],
        boxes: step === 'returned' ? [{ ...RESTOCK, ticked: true }] : [],
        fields: [REASON],
        danger: true,
      }
    : { fields: [{ name: 'tracking', label: 'Mã vận đơn', limit: LONGEST_TYPED }] };
  return (
    <AskButton primary={primary} action={{ ...question, title: `${label} ${code}`, confirm: label, run }}>
      {label}
    </AskButton>
  );
}

export const SlipLink = ({ url }: { url: string }) => (
  <a className="button" href={url} target="_blank" rel="noreferrer">
    In phiếu
  </a>
);
