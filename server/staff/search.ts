// Every look-up is an exact one in an index, so a search takes as long among a million orders as among ten. Expressions
// and conditions must be worded exactly as in their indexes, or the databases do not use them.
import { sql } from 'kysely';
import { normaliseLandline, normalisePhone } from '../../src/contract/rules/phone';
import { tidy } from '../../src/contract/rules/words';
import { search } from '../../src/contract/staff';
import { cleanCode, cleanRandomCode } from '../platform/codes';
import { isPostgres } from '../platform/database/dialect';
import type { Database } from '../platform/database/tables';
import { read } from '../platform/http/read';
import { spelling } from '../platform/imports/spelling';
import type { Store } from '../platform/services';
import { findPerson } from './customers';
import { orderRows, strayPayments, summaryOf } from './order-lists';

const MOST_FOUND = 20;
/** A placeholder address, phone or id number may stand on thousands of contracts, so each look-up stops at this many rows. */
const MOST_ROWS = MOST_FOUND ** 2;

const isSpeltLike = (column: string, text: string) =>
  sql<boolean>`${spelling(sql.ref(column))} = ${spelling(sql.val(text))}`;

/** A name is stored as its customer typed it. SQLite cannot change the case of Vietnamese letters, so this does. */
function casesOf(name: string) {
  const lower = name.toLowerCase();
  return [
    ...new Set([
      name,
      lower,
      name.toUpperCase(),
      lower.replace(/(?<=^| )./gu, (first) => first.toUpperCase()),
    ]),
  ];
}

/** The newest orders that went to a recipient, whose address may since have been changed or deleted. */
async function parcelsTo(db: Database, field: 'phone' | 'fullname', values: string[]) {
  const stored = sql.raw(
    isPostgres(db) ? `substring(recipient from '"${field}":"([^"]*)"')` : `recipient ->> '${field}'`,
  );
  const parcels = db
    .selectFrom('shop_order_details')
    .select('order_id')
    .where('confirmed_at', 'is not', null);
  const newest = parcels.orderBy('confirmed_at', 'desc').limit(MOST_FOUND);
  const found = await Promise.all(values.map((value) => newest.where(stored, '=', value).execute()));
  return found.flat().map(({ order_id }) => order_id);
}

function customersWithEmail(db: Database, email: string) {
  const isIn = (table: string) => sql<boolean>`lower(${sql.ref(`${table}.email`)}) = lower(${email})`;
  return db
    .selectFrom('customers')
    .select('id')
    .where(isIn('customers'))
    .unionAll([
      db.selectFrom('contracts').select('customer_id as id').where(isIn('contracts')),
      db
        .selectFrom('subscriptions')
        .innerJoin('contracts', 'contracts.id', 'contract_id')
        .select('customer_id as id')
        .where(isIn('subscriptions')),
      db
        .selectFrom('orders')
        .select('customer_id as id')
        .where(sql<boolean>`email != ''`)
        .where(isIn('orders')),
    ])
    .limit(MOST_ROWS)
    .execute();
}

/** Wherever a phone is kept: a caller may ring from the account's number, the contract's, or a parcel's. */
const customersWithPhone = (db: Database, phone: string) =>
  db
    .selectFrom('customers')
    .select('id')
    .where('phone', '=', phone)
    .unionAll([
      db.selectFrom('contracts').select('customer_id as id').where('phone', '=', phone),
      db.selectFrom('delivery_addresses').select('customer_id as id').where('phone', '=', phone),
      db.selectFrom('appointments').select('customer_id as id').where('phone', '=', phone),
      db.selectFrom('registrations').select('customer_id as id').where('phone', '=', phone),
      db
        .selectFrom('subscriptions')
        .innerJoin('contracts', 'contracts.id', 'contract_id')
        .select('customer_id as id')
        .where('subscriptions.phone', '=', phone),
      db.selectFrom('orders').select('customer_id as id').where('subject', '=', `phone ${phone}`),
    ])
    .limit(MOST_ROWS)
    .execute();

const customersWithCode = (db: Database, text: string, codes: string[]) =>
  db
    .selectFrom('customers')
    .select('id')
    .where('id', 'in', codes)
    .unionAll([
      db.selectFrom('contracts').select('customer_id as id').where('customer_id', 'in', codes),
      db.selectFrom('contracts').select('customer_id as id').where('number', 'in', codes),
      db.selectFrom('contracts').select('customer_id as id').where(isSpeltLike('number', text)),
      db.selectFrom('contracts').select('customer_id as id').where('id_number', 'in', codes),
      db.selectFrom('appointments').select('customer_id as id').where('code', 'in', codes),
      db
        .selectFrom('gifts')
        .innerJoin('customers', 'customers.id', 'activated_by')
        .select('customers.id')
        .where('code', 'in', codes),
    ])
    .limit(MOST_ROWS)
    .execute();

async function ordersWithCode(store: Store, text: string, codes: string[], parcels: string[]) {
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
        .where(sql`upper(tracking_code)`, 'in', codes),
      db
        .selectFrom('gifts')
        .innerJoin('orders', 'orders.code', 'order_code')
        .select('orders.id as order_id')
        .where('gifts.code', 'in', codes),
      db
        .selectFrom('invoices')
        .innerJoin('orders', 'orders.code', 'order_code')
        .select('orders.id as order_id')
        .where(isSpeltLike('number', text)),
    ])
    .limit(MOST_FOUND)
    .execute();
  const ids = [...codes, ...parcels, ...found.map(({ order_id }) => order_id)];
  const orders = await orderRows(db).where('id', 'in', ids).execute();
  return [...orders.map((row) => summaryOf(row, now)), ...(await strayPayments(store, ids))];
}

export const searchAll = read(search, async ({ query }, call) => {
  const { db } = call;
  const text = tidy(query);
  if (!text) return { customers: [], orders: [] };
  // As pasted, and as read out over the phone.
  const codes = [text, text.toUpperCase(), cleanCode(text), cleanRandomCode(text)].filter(Boolean);
  const phone = /\p{L}/u.test(text) ? '' : normaliseLandline(normalisePhone(text));
  const found = [
    ...(phone ? await customersWithPhone(db, phone) : []),
    ...(text.includes('@') ? await customersWithEmail(db, text) : []),
    ...(await customersWithCode(db, text, codes)),
  ];
  const ids = [...new Set(found.map(({ id }) => id))].slice(0, MOST_FOUND);
  const people = await Promise.all(ids.map((id) => findPerson(db, id)));
  const parcels = await (phone ? parcelsTo(db, 'phone', [phone]) : parcelsTo(db, 'fullname', casesOf(text)));
  return {
    customers: people.filter((person) => person !== undefined),
    orders: await ordersWithCode(call, text, codes, parcels),
  };
});
