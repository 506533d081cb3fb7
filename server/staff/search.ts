// Every look-up is an exact one in an index, so a search takes as long among a million orders as among ten.
import { normalisePhone } from '../../src/contract/rules/phone';
import { tidy } from '../../src/contract/rules/words';
import { search } from '../../src/contract/staff';
import { cleanCode, cleanRandomCode } from '../platform/codes';
import type { Database } from '../platform/database/tables';
import { read } from '../platform/http/read';
import type { Store } from '../platform/services';
import { findPerson } from './customers';
import { orderRows, strayPayments, summaryOf } from './order-lists';

const MOST_FOUND = 20;

/** Wherever a phone is kept: a caller may ring from the account's number, the contract's, or a parcel's. */
const customersWithPhone = (db: Database, phone: string) =>
  db
    .selectFrom('customers')
    .select('id')
    .where('phone', '=', phone)
    .union([
      db.selectFrom('contracts').select('customer_id as id').where('phone', '=', phone),
      db.selectFrom('delivery_addresses').select('customer_id as id').where('phone', '=', phone),
      db.selectFrom('appointments').select('customer_id as id').where('phone', '=', phone),
      db.selectFrom('registrations').select('customer_id as id').where('phone', '=', phone),
      db.selectFrom('orders').select('customer_id as id').where('subject', '=', `phone ${phone}`),
      db
        .selectFrom('subscriptions')
        .innerJoin('contracts', 'contracts.id', 'contract_id')
        .select('customer_id as id')
        .where('subscriptions.phone', '=', phone),
    ])
    .execute();

const customersWithCode = (db: Database, codes: string[]) =>
  db
    .selectFrom('customers')
    .select('id')
    .where('id', 'in', codes)
    .union([
      db.selectFrom('contracts').select('customer_id as id').where('customer_id', 'in', codes),
      db.selectFrom('contracts').select('customer_id as id').where('number', 'in', codes),
      db.selectFrom('appointments').select('customer_id as id').where('code', 'in', codes),
    ])
    .execute();

async function ordersWithCode(store: Store, codes: string[]) {
  const { db, now } = store;
  const found = await db
    .selectFrom('charges')
    .select('order_id')
    .where('transaction_id', 'in', codes)
    .union([
      db.selectFrom('attempts').select('order_id').where('id', 'in', codes),
      db.selectFrom('refunds').select('order_id').where('id', 'in', codes),
      db.selectFrom('orders').select('id as order_id').where('code', 'in', codes),
      db
        .selectFrom('shop_order_details')
        .select('order_id')
        .where('tracking_code', 'is not', null)
        .where('tracking_code', 'in', codes),
    ])
    .limit(MOST_FOUND)
    .execute();
  const ids = [...codes, ...found.map(({ order_id }) => order_id)];
  const orders = await orderRows(db).where('id', 'in', ids).execute();
  return [...orders.map((row) => summaryOf(row, now)), ...(await strayPayments(store, ids))];
}

export const searchAll = read(search, async ({ query }, call) => {
  const { db } = call;
  const text = tidy(query);
  if (!text) return { customers: [], orders: [] };
  // As pasted, and as read out over the phone.
  const codes = [text, text.toUpperCase(), cleanCode(text), cleanRandomCode(text)];
  const phone = /\p{L}/u.test(text) ? '' : normalisePhone(text);
  const found = [
    ...(phone ? await customersWithPhone(db, phone) : []),
    ...(await customersWithCode(db, codes)),
  ];
  const ids = [...new Set(found.map(({ id }) => id))].slice(0, MOST_FOUND);
  const people = await Promise.all(ids.map((id) => findPerson(db, id)));
  return {
    customers: people.filter((person) => person !== undefined),
    orders: await ordersWithCode(call, codes),
  };
});
