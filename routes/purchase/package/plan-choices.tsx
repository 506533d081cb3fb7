import { Choices, formatMoney } from 'telco-webview/kit';
import type { Plan } from '../../../src/contract/purchase';
import { TRIAL_MONTHS } from '../../../src/contract/subscription-orders';
import type { Choice } from '../../../src/ui/choices';
import { editDraft } from './draft';
import { formerPrice, monthlyPrice, savingOf, termOf, type Bill } from './offer';

function choiceOf(plan: Plan, _index: number, plans: Plan[]): Choice<number> {
  const saving = savingOf(plan, plans);
  const former = formerPrice(plan);
  return {
    id: plan.PrePaid,
    title: termOf(plan),
    tag: plan.Recommended ? 'Đề xuất' : undefined,
    detail: `${formatMoney(monthlyPrice(plan))}/tháng`,
    aside: formatMoney(plan.PriceVAT),
    asideBefore: former ? formatMoney(former) : undefined,
    asideDetail: saving ? `Tiết kiệm ${saving}%` : undefined,
  };
}

const trialChoice = (days: number): Choice<number> => ({
  id: TRIAL_MONTHS,
  title: `Dùng thử ${days} ngày`,
  detail: 'Chỉ một lần, không tự gia hạn',
  aside: 'Miễn phí',
});

export const PlanChoices = ({
  bill: { item, plan, trialDays },
  disabled,
}: {
  bill: Bill;
  disabled: boolean;
}) => (
  <Choices
    label="Gói cước"
    options={[
      ...item.SalesPolicyServices.map(choiceOf),
      ...(item.TrialDays ? [trialChoice(item.TrialDays)] : []),
    ]}
    value={trialDays ? TRIAL_MONTHS : plan.PrePaid}
    disabled={disabled}
    onChoose={(months) => editDraft({ months })}
  />
);
