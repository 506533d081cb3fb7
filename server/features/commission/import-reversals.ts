import { code } from '../../platform/imports/cells';
import { findStored, keyOf } from '../../platform/imports/changes';
import type { Importer } from '../../platform/imports/plan';
import { Mentions } from '../../platform/imports/problems';
import { column } from '../../platform/imports/columns';
import { readTable } from '../../platform/imports/table';
import { ENTRIES } from './import-payouts';
import { reverseReferral } from './referrals';

export const importReversals: Importer = {
  summary: 'Takes back the commission on orders that were returned, or never paid on delivery.',
  async plan(plan) {
    const { added } = plan.effectsOn(ENTRIES);
    // Named, so that a mistyped code is noticed.
    const passed = new Mentions();
    for await (const rows of readTable(plan, {
      order_code: column(code, 'mã đơn hàng', 'mã đơn', 'mã ĐH'),
    })) {
      const wanted = rows.flatMap(({ order_code }) =>
        ['referral', 'reversal'].map((kind) => ({ kind, reference: order_code.toUpperCase() })),
      );
      const stored = await findStored(plan.store.db, ENTRIES, wanted);
      const reversals = [];
      for (const { place, order_code } of rows) {
        const reference = order_code.toUpperCase();
        const has = (kind: string) => stored.has(keyOf(ENTRIES, { kind, reference }));
        if (has('referral') && !has('reversal') && !plan.problems.earlier(place, reference)) {
          added.add(`reversal ${reference}`);
          reversals.push({ reference });
        } else passed.add(order_code);
      }
      await plan.keep({ ...ENTRIES, action: 'put', rows: reversals, columns: [] });
    }
    return `Reversed commissions: ${added.count}, orders with none to reverse: ${passed.counted}.`;
  },
  async store({ rows }, store) {
    for (const { reference } of rows) await reverseReferral(store, String(reference));
  },
};
