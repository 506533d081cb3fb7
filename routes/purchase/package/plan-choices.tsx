import type { Plan } from '../../../src/contract/purchase';
import { formatMoney } from '../../../src/contract/rules/money';
import { Choices, type Choice } from '../../../src/ui/choices';
import { editDraft } from './draft';
import { monthlyPrice, savingOf, termOf, type Offer } from './offer';

function choiceOf(plan: Plan, _index: number, plans: Plan[]): Choice<number> {
  const saving = savingOf(plan, plans);
  return {
    id: plan.PrePaid,
    title: termOf(plan),
    tag: plan.Recommended ? 'Đề xuất' : undefined,
    detail: `${formatMoney(monthlyPrice(plan))}/tháng`,
    aside: formatMoney(plan.PriceVAT),
    asideDetail: saving ? `Tiết kiệm ${saving}%` : undefined,
  };
}

export const PlanChoices = ({ offer: { item, plan }, disabled }: { offer: Offer; disabled: boolean }) => (
  <Choices
    label="Gói cước"
    options={item.SalesPolicyServices.map(choiceOf)}
    value={plan.PrePaid}
    disabled={disabled}
    onChoose={(months) => editDraft({ months })}
  />
);
