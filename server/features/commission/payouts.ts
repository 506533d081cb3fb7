import { sql } from 'kysely';
import { formatMoney } from '../../../src/contract/rules/money';
import { lock } from '../../platform/database/dialect';
import { spelling } from '../../platform/imports/spelling';
import type { Store } from '../../platform/services';
import { addNotification } from '../../platform/inbox/notify';

/** Debits the wallet and tells its owner, unless the reference is recorded in any spelling. Then it answers that one. */
export async function addPayout(store: Store, customerId: string, reference: string, amount: number) {
  const { db, now } = store;
  await lock(db, 'payouts');
  const recorded = await db
    .selectFrom('commission_entries')
    // With `reference` alone, SQLite would read every payout from the index that holds it.
    .select(['reference', 'amount'])
    .where('kind', '=', 'payout')
    .where(spelling(sql.ref('reference')), '=', spelling(sql.val(reference)))
    .executeTakeFirst();
  if (recorded) return recorded.reference;
  const noOrder = { buyer_phone: '', order_total: 0 };
  await db
    .insertInto('commission_entries')
    .values({
      ...noOrder,
      customer_id: customerId,
      kind: 'payout',
      reference,
      amount: -amount,
      created_at: now,
    })
    .execute();
  await addNotification(store, customerId, {
    title: 'Hoa hồng đã được chi trả',
    body: `Khoản hoa hồng ${formatMoney(amount)} đã được chi trả cho Quý khách.`,
    route: '/commission',
  });
  return undefined;
}
