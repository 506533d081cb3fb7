import { formatMoney } from '../../../src/contract/rules/money';
import type { Importer } from '../../feature';
import { code, money } from '../../import/cells';
import { decodeText } from '../../import/decode-text';
import { column, readTable } from '../../import/table';
import { addNotification } from '../notifications/notify';
import { totalsOf } from './wallet';

const COLUMNS = {
  reference: column(code, 'mã chi trả'),
  customer_id: column(code, 'mã khách hàng'),
  amount: column(money, 'số tiền'),
};

export const importPayouts: Importer = {
  summary: 'Takes commission that you have paid out off the wallets. Each reference counts once.',
  async load(file, store) {
    const { db, now } = store;
    const { rows, problems, note } = readTable(decodeText(file), COLUMNS);
    let added = 0;
    for (const { place, reference, customer_id, amount } of rows) {
      problems.requireFirst(place, `payout ${reference}`);
      const earlier = await db
        .selectFrom('commission_entries')
        .select(['customer_id', 'amount'])
        .where((where) => where.and({ kind: 'payout', reference }))
        .executeTakeFirst();
      if (earlier) {
        if (earlier.customer_id !== customer_id || earlier.amount !== -amount)
          problems.add(place, `payout ${reference} is already recorded with another customer or amount`);
        continue;
      }
      const { balance } = await totalsOf(db, customer_id);
      if (amount > balance) {
        problems.add(
          place,
          `${formatMoney(amount)} is more than the ${formatMoney(balance)} in the wallet of ${customer_id}`,
        );
        continue;
      }
      await db
        .insertInto('commission_entries')
        .values({
          customer_id,
          kind: 'payout',
          reference,
          buyer_phone: '',
          order_total: 0,
          amount: -amount,
          created_at: now,
        })
        .execute();
      await addNotification(store, customer_id, {
        title: 'Hoa hồng đã được chi trả',
        body: `Khoản hoa hồng ${formatMoney(amount)} đã được chi trả cho Quý khách.`,
        route: '/commission',
      });
      added++;
    }
    problems.throwIfAny();
    return `Imported payouts: ${added}, already known: ${rows.length - added}.${note}`;
  },
};
