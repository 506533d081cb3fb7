import { formatMoney } from '../../../src/contract/rules/money';
import { code, CUSTOMER_HEADINGS, money } from '../../platform/imports/cells';
import { findStored, keyOf } from '../../platform/imports/changes';
import { target, type Importer } from '../../platform/imports/plan';
import { column } from '../../platform/imports/columns';
import { readTable } from '../../platform/imports/table';
import { addPayout } from './payouts';
import { totalsOf } from './wallet';

const COLUMNS = {
  reference: column(code, 'mã chi trả', 'mã tham chiếu', 'số chứng từ', 'mã giao dịch'),
  customer_id: column(code, ...CUSTOMER_HEADINGS),
  amount: column(money, 'số tiền'),
};

export const ENTRIES = target('commission_entries', 'kind', 'reference');

export const importPayouts: Importer = {
  summary: 'Takes commission that you have paid out off the wallets. Each reference counts once.',
  async plan(plan) {
    const { problems } = plan;
    const { db } = plan.store;
    /** What the rows so far leave in each wallet that they take from. */
    const balances = new Map<string, number>();
    let known = 0;
    for await (const rows of readTable(plan, COLUMNS)) {
      const kind = 'payout' as const;
      const stored = await findStored(
        db,
        ENTRIES,
        rows.map(({ reference }) => ({ kind, reference })),
      );
      const entries = [];
      for (const { place, reference, customer_id, amount } of rows) {
        problems.requireFirst(place, `payout ${reference}`);
        const earlier = stored.get(keyOf(ENTRIES, { kind, reference }));
        if (earlier) {
          if (earlier.customer_id !== customer_id || earlier.amount !== -amount)
            problems.add(place, `payout ${reference} is already recorded with another customer or amount`);
          known++;
          continue;
        }
        const balance = balances.get(customer_id) ?? (await totalsOf(db, customer_id)).balance;
        if (amount > balance) {
          problems.add(
            place,
            `${formatMoney(amount)} is more than the ${formatMoney(balance)} in the wallet of ${customer_id}`,
          );
          continue;
        }
        balances.set(customer_id, balance - amount);
        entries.push({ place, customer_id, kind, reference, amount: -amount });
      }
      await plan.put(ENTRIES, entries);
    }
    return `Imported payouts: ${plan.effectsOn(ENTRIES).added.count}, already known: ${known}.`;
  },
  async store({ rows }, store) {
    for (const { customer_id, reference, amount } of rows)
      await addPayout(store, String(customer_id), String(reference), -Number(amount));
  },
};
