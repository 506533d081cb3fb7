import { sql } from 'kysely';
import { buyerOf } from '../../orders/invoices';
import { UNPAID } from '../../orders/order-rules';
import { audit } from '../../platform/audit';
import { randomCode } from '../../platform/codes';
import { lock } from '../../platform/database/dialect';
import { refusal } from '../../platform/http/answers';
import { lockCustomer } from '../../platform/http/write';
import type { Store } from '../../platform/services';
import { subjectOf } from '../../sellers/subscription/subscriptions';
import { findSubject } from './export';
import { obstaclesTo } from './obstacles';
import { holdings, NO_CONTACT, onTheirPhone, theirAccounts, type Person } from './tables';

/** Nobody may buy, pay or renew for any of their accounts meanwhile. */
async function lockAccounts({ db }: Store, person: Person) {
  const accounts = await db
    .selectFrom('subscriptions')
    .select('phone')
    .where(sql<boolean>`id in ${theirAccounts(person)}`)
    .execute();
  for (const phone of new Set([...person.phones, ...accounts.map((one) => one.phone)].sort()))
    await lock(db, subjectOf(phone));
}

/** The law asks for an invoice's name, address and tax code. An order that was never invoiced keeps none of them. */
async function trimInvoices({ db }: Store, { id }: Person) {
  const orders = await db
    .selectFrom('orders')
    .leftJoin('invoices', (join) => join.onRef('order_code', '=', 'code').on('invoices.kind', '=', 'invoice'))
    .select(['orders.id', 'invoice', 'invoices.state'])
    .where('orders.customer_id', '=', id)
    .where('invoice', 'is not', null)
    .execute();
  for (const order of orders) {
    const invoice =
      order.state && order.state !== 'void'
        ? JSON.stringify(buyerOf(order), ['name', 'address', 'tax_code'])
        : null;
    await db.updateTable('orders').set({ invoice }).where('id', '=', order.id).execute();
  }
}

/** Other customers' rows name the person too: as a referrer, as a buyer, or as the one whom a package was bought for. */
async function removeMentions({ db }: Store, person: Person, alias: string) {
  const { id, phones } = person;
  await db.updateTable('orders').set({ referrer_id: alias }).where('referrer_id', '=', id).execute();
  await db
    .updateTable('commission_entries')
    .set({ buyer_phone: '' })
    .where('kind', 'in', ['referral', 'reversal'])
    .where('reference', 'in', db.selectFrom('orders').select('code').where('customer_id', '=', id))
    .execute();
  await db
    .deleteFrom('limit_counts')
    .where(sql<boolean>`substr(key, length(key) - ${sql.lit(id.length)}) = ${` ${id}`}`)
    .execute();

  const forTheirPhone = onTheirPhone('subject', person, 'phone ');
  const payers = sql<string>`(select customer_id from orders where ${forTheirPhone}
    union select customer_id from contracts where id in (select contract_id from subscriptions where ${onTheirPhone('phone', person)}))`;
  for (const table of ['notifications', 'outbox'] as const) {
    for (const phone of phones)
      await db
        .deleteFrom(table)
        .where('customer_id', 'in', payers)
        .where('body', 'like', `%${phone}%`)
        .execute();
  }
  for (const stream of ['stream', 'second_stream'] as const) {
    await db
      .updateTable('outbox')
      .set({ [stream]: alias })
      .where('customer_id', 'in', payers)
      .where(onTheirPhone(stream, person, 'phone '))
      .execute();
  }
  await db.updateTable('subscriptions').set({ auto_payer: null }).where('auto_payer', '=', id).execute();
  await db
    .updateTable('contracts')
    .set(NO_CONTACT)
    .where('customer_id', 'in', payers)
    .where(onTheirPhone('phone', person))
    .execute();
  // Money that still comes for an unpaid order then goes back.
  await db
    .updateTable('orders')
    .set({ reason: 'cancelled' })
    .where((eb) => eb('customer_id', '=', id).or(forTheirPhone))
    .where('state', 'in', UNPAID)
    .execute();
  await db
    .updateTable('orders')
    .set({ ...NO_CONTACT, subject: alias, terms: '' })
    .where(forTheirPhone)
    .execute();
}

/**
 * Removes all that names a customer, but for their invoices. Their amounts stay in the books under a random id, and
 * nothing records whose it was. Call it in a transaction.
 */
export async function eraseCustomer(store: Store, id: string, account: string | null): Promise<void> {
  const { db, now } = store;
  await lockCustomer(db, id);
  const person = await findSubject(store, id);
  await lockAccounts(store, person);
  const obstacles = await obstaclesTo(store, person);
  if (obstacles.length)
    throw refusal(`Chưa thể xóa dữ liệu, vì ${obstacles.map(({ vi }) => vi).join('; ')}.`, {
      reason: 'STILL_OPEN',
      causes: obstacles.map(({ en }) => en),
    });

  const alias = randomCode('XOA');
  await db
    .insertInto('customers')
    .values({
      ...NO_CONTACT,
      id: alias,
      fullname: 'Khách hàng đã xóa dữ liệu',
      address: '',
      is_test: 0,
      created_at: now,
    })
    .execute();
  await trimInvoices(store, person);
  await removeMentions(store, person, alias);
  for (const { table, where, erase } of holdings) {
    if (erase === 'keep') continue;
    const changes = erase === 'delete' ? [] : Object.entries(erase(alias));
    const statement = changes.length
      ? sql`update ${sql.table(table)} set ${sql.join(changes.map(([column, value]) => sql`${sql.ref(column)} = ${value}`))}`
      : sql`delete from ${sql.table(table)}`;
    await sql`${statement} where ${where(person, db)}`.execute(db);
  }
  await audit(store, account, { action: 'data erased', detail: alias });
}
