// What a price list changes, told to whoever imports it.
import { formatDateTime } from '../../../src/contract/rules/dates';
import { formatMoney } from '../../../src/contract/rules/money';
import type { Finding } from '../../../src/contract/staff-imports';
import type { PlanRow } from '../../platform/database/schema/offers';

export type NamedPlan = PlanRow & { name: string };

/** A list, and the one whose place it takes. `from` is undefined where it does so at once. */
export interface Replacement {
  from?: number;
  before: NamedPlan[];
  after: NamedPlan[];
}

const MOST_ROWS = 100;

export const twinIn = (list: NamedPlan[], { package_id, months }: Pick<PlanRow, 'package_id' | 'months'>) =>
  list.find((plan) => plan.package_id === package_id && plan.months === months);

const termsOf = (plan?: NamedPlan) =>
  (plan
    ? [
        formatMoney(plan.price),
        plan.list_price !== null && plan.list_price > plan.price && `giá gốc ${formatMoney(plan.list_price)}`,
        plan.recommended && 'đề xuất',
        plan.trial_days && `dùng thử ${plan.trial_days} ngày`,
      ]
    : ['Không bán']
  )
    .filter(Boolean)
    .join(', ');

/** The ids of the packages that have no plan left. */
export const withdrawnBy = ({ before, after }: Replacement) =>
  [...new Set(before.map(({ package_id }) => package_id))].filter((id) =>
    after.every(({ package_id }) => package_id !== id),
  );

export function findingsOf(replacements: Replacement[]): Finding[] {
  const found: Record<string, string[][]> = { 'Gói cước thay đổi': [], 'Gói cước mới': [], 'Ngừng bán': [] };
  for (const { from, before, after } of replacements) {
    for (const plan of [...after, ...before.filter((old) => !twinIn(after, old))]) {
      const [old, next] = [twinIn(before, plan), twinIn(after, plan)];
      if (termsOf(old) === termsOf(next)) continue;
      found[!old ? 'Gói cước mới' : next ? 'Gói cước thay đổi' : 'Ngừng bán']?.push([
        `${plan.name}, ${plan.months} tháng`,
        from === undefined ? 'Ngay khi nhập' : formatDateTime(from),
        termsOf(old),
        termsOf(next),
      ]);
    }
  }
  return Object.entries(found).map(([title, rows]) => ({
    title,
    count: rows.length,
    headings: ['Gói cước', 'Từ', 'Trước', 'Sau'],
    rows: rows.slice(0, MOST_ROWS),
  }));
}
