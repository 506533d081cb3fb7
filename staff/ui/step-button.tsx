import type { FulfilmentStep } from '../../src/contract/rules/fulfilment';
import { LONGEST_TYPED } from '../../src/contract/staff';
import { fulfilOrder } from '../../src/contract/staff-orders';
import { call } from '../api';
import { ActButton, AskButton, type Action } from './action';
import { REASON } from './charge-actions';

const WORDS: Record<FulfilmentStep, [button: string, done: string]> = {
  packed: ['Đã đóng gói', 'đã đóng gói'],
  shipped: ['Gửi hàng', 'đã gửi đi'],
  delivered: ['Đã giao', 'đã giao'],
  returned: ['Nhận trả hàng', 'đã trả lại'],
  cancelled: ['Hủy đơn', 'đã hủy'],
};

export const endsOrder = (step: FulfilmentStep) => step === 'returned' || step === 'cancelled';

export function StepButton({
  code,
  step,
  primary,
}: {
  code: string;
  step: FulfilmentStep;
  primary?: boolean;
}) {
  const [label, done] = WORDS[step];
  const run: Action['run'] = (typed) =>
    call(fulfilOrder, { code, step, tracking_code: typed('tracking'), reason: typed('reason') }).then(
      () => `Đơn ${code} ${done}.`,
    );
  if (step === 'packed' || step === 'delivered') {
    return (
      <ActButton primary={primary} run={run}>
        {label}
      </ActButton>
    );
  }
  const question = endsOrder(step)
    ? {
        text: 'Hàng được nhập lại kho và hoa hồng bị thu hồi. Tiền trả trước được hoàn qua cổng, hoặc chuyển vào mục Tiền chờ xử lý. Tiền mặt đã thu cần trả lại khách trực tiếp.',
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
