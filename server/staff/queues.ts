import { sql, type SelectQueryBuilder } from 'kysely';
import { formatIsoDate } from '../../src/contract/rules/dates';
import { tidy } from '../../src/contract/rules/words';
import * as calls from '../../src/contract/staff-queues';
import { DAY } from '../platform/clock';
import type { Database } from '../platform/database/tables';
import { pageOf } from '../platform/http/paging';
import { read } from '../platform/http/read';
import { retryMessages } from '../platform/outbox/deliver';
import { describeBuyer } from '../orders/invoices';
import { unsettled } from '../orders/unsettled';
import { overdueActivations } from '../sellers/subscription/activation';
import { act, alreadyDone, asPage, filledIn } from './audit';
import { charges, describeCharge } from './charges';
import { visits } from './customers';
import { describeParcel, parcelsAt } from './parcels';
import { startOfDay } from './takings';

// Each condition is worded exactly as in its partial index, which neither database would use otherwise.
const IN_REVIEW = sql<boolean>`charges.state = 'REVIEW'`;
const inReview = (db: Database) => db.selectFrom('charges').where(IN_REVIEW);
const failures = (db: Database) => db.selectFrom('outbox').where('error', 'is not', null);
const toInvoice = (db: Database) =>
  db.selectFrom('invoices').where('invoices.state', '=', sql.lit('requested' as const));
const toCall = (db: Database) => db.selectFrom('registrations').where('called_at', 'is', null);
const visitsOn = (db: Database, start: number) =>
  visits(db)
    .where('starts_at', '>=', start)
    .where('starts_at', '<', start + DAY);

const counts = read(calls.countQueues, (_data, call) => {
  const { db, now } = call;
  const count = <Tables, Table extends keyof Tables>(queue: SelectQueryBuilder<Tables, Table, object>) =>
    sql<number>`(select count(*) from ${queue.clearSelect().select(sql.lit(1).as('one')).limit(calls.MOST_COUNTED)} as waiting)`;
  return db
    .selectNoFrom([
      count(inReview(db)).as('review'),
      count(unsettled({ db, now })).as('unsettled'),
      count(overdueActivations(call)).as('activations'),
      count(failures(db)).as('failures'),
      count(toInvoice(db)).as('invoices'),
      count(toCall(db)).as('advice'),
      count(visitsOn(db, startOfDay(formatIsoDate(now))).where('status', '=', 'BOOKED')).as('appointments'),
      ...calls.PARCEL_STAGES.map((stage) => count(parcelsAt(db, stage)).as(stage)),
    ])
    .executeTakeFirstOrThrow();
});

const review = read(calls.listReview, async (page, call) => {
  const query = charges(call.db).where(IN_REVIEW);
  const { rows, hasMore } = await pageOf(query, page);
  return { items: rows.map((row) => describeCharge(row, call)), has_more: hasMore };
});

const failed = read(calls.listFailures, async (page, { db }) => {
  const query = failures(db).select([
    'id',
    'channel',
    'type',
    'customer_id',
    'order_code',
    'error',
    'tries',
    'state',
    'due_at',
    'created_at',
  ]);
  const { rows, hasMore } = await pageOf(query.orderBy('id'), page);
  const items = rows.map(({ state, due_at, error, ...row }) => ({
    ...row,
    error: error ?? '',
    next_try_at: state === 'pending' ? due_at : null,
  }));
  return { items, has_more: hasMore };
});

const retry = act(calls.retryFailures, async ({ id }, { db }) => {
  const [first, ...others] = await retryMessages(db, id);
  if (!first) throw alreadyDone();
  return others.length
    ? { action: 'retried', detail: `${others.length + 1} sự kiện và thư` }
    : { action: 'retried', order_code: first.order_code, detail: first.type };
});

const invoices = read(calls.listInvoices, async (page, { db }) => {
  const query = toInvoice(db)
    .innerJoin('orders', 'code', 'order_code')
    .select(['order_code', 'amount', 'requested_at', 'invoice', 'email']);
  const { rows, hasMore } = await pageOf(query.orderBy('invoices.id'), page);
  const items = rows.map(({ invoice, email, ...row }) => ({
    ...row,
    buyer: describeBuyer({ invoice, email }),
  }));
  return { items, has_more: hasMore };
});

const issue = act(calls.recordInvoice, async ({ order_code, number: typed }, { db }) => {
  const number = filledIn(typed, 'số hóa đơn');
  const { numUpdatedRows } = await db
    .updateTable('invoices')
    .set({ state: 'issued', number })
    .where((where) => where.and({ order_code, state: 'requested' }))
    .executeTakeFirstOrThrow();
  if (!numUpdatedRows) throw alreadyDone();
  return { action: 'invoice issued', order_code, detail: number };
});

const advice = read(calls.listAdvice, async (page, { db }) => {
  const query = toCall(db).select(['customer_id', 'fullname', 'phone', 'email', 'created_at']);
  return asPage(await pageOf(query.orderBy('created_at').orderBy('customer_id'), page));
});

const advised = act(calls.closeAdvice, async ({ customer_id, note }, { db, now }) => {
  const { numUpdatedRows } = await db
    .updateTable('registrations')
    .set({ called_at: now })
    .where('customer_id', '=', customer_id)
    .where('called_at', 'is', null)
    .executeTakeFirstOrThrow();
  if (!numUpdatedRows) throw alreadyDone();
  return { action: 'advice given', detail: [customer_id, tidy(note)].filter(Boolean).join(' · ') };
});

const appointments = read(calls.listAppointments, async (request, { db }) =>
  asPage(
    await pageOf(
      visitsOn(db, startOfDay(request.day)).orderBy('starts_at').orderBy('appointments.id'),
      request,
    ),
  ),
);

const parcels = read(calls.listParcels, async (request, call) => {
  const query = parcelsAt(call.db, request.stage)
    .innerJoin('orders', 'id', 'order_id')
    .selectAll()
    .orderBy('stage')
    .orderBy('confirmed_at')
    .orderBy('order_id');
  const { rows, hasMore } = await pageOf(query, request);
  const described = await Promise.all(rows.map((order) => describeParcel(order, call)));
  return { items: described.filter((parcel) => parcel !== null), has_more: hasMore };
});

export const queueHandlers = [
  counts,
  review,
  failed,
  retry,
  invoices,
  issue,
  advice,
  advised,
  appointments,
  parcels,
];
