import { formatMoney } from '../../../src/contract/rules/money';
import { code, CUSTOMER_HEADINGS, money } from '../../platform/imports/cells';
import { findStored, keyOf, storeChange } from '../../platform/imports/changes';
import { target, type Importer } from '../../platform/imports/plan';
import { column, Table } from '../../platform/imports/table';
import { tellOfPayout } from './payouts';
import { totalsOf } from './wallet';

const COLUMNS = {
  reference: column(code, 'mã chi trả'),
  customer_id: column(code, ...CUSTOMER_HEADINGS),
  amount: column(money, 'số tiền'),
};

export const ENTRIES = target('commission_entries', 'kind', 'reference');

export const importPayouts: Importer = {
  summary: 'Takes commission that you have paid out off the wallets. Each reference counts once.',
  async plan(plan) {
    const { problems } = plan;
    const { db, now } = plan.store;
    /** What the rows so far leave in each wallet that they take from. */
    const balances = new Map<string, number>();
    let known = 0;
    for await (const rows of new Table(plan, COLUMNS).batches()) {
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
        entries.push({
          customer_id,
          kind,
          reference,
          buyer_phone: '',
          order_total: 0,
          amount: -amount,
          created_at: now,
        });
      }
      await plan.put(ENTRIES, entries, []);
    }
    return `Imported payouts: ${plan.effectsOn(ENTRIES).added.count}, already known: ${known}.`;
  },
  async store(change, store) {
    await storeChange(change, store);
    for (const { customer_id, amount } of change.rows) {
      await tellOfPayout(store, String(customer_id), -Number(amount));
    }
  },
};
