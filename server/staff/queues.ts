import { sql, type Expression, type SelectQueryBuilder } from 'kysely';
import { hasArea, type Area } from '../../src/contract/areas';
import { formatIsoDate } from '../../src/contract/rules/dates';
import { tidy } from '../../src/contract/rules/words';
import * as calls from '../../src/contract/staff-queues';
import { DAY } from '../platform/clock';
import type { Database } from '../platform/database/tables';
import { pageOf } from '../platform/http/paging';
import { read } from '../platform/http/read';
import { retryMessages } from '../platform/outbox/deliver';
import type { Context } from '../platform/services';
import { awaitingStaff } from '../orders/charges';
import { unsettled } from '../orders/unsettled';
import { overdueActivations } from '../sellers/subscription/activation';
import { act, alreadyDone, asPage } from './audit';
import { visits } from './customers';
import { toInvoice } from './invoices';
import { describeParcel, parcelsAt } from './parcels';
import { startOfDay } from './takings';

const failures = (db: Database) => db.selectFrom('outbox').where('error', 'is not', null);
const toCall = (db: Database) => db.selectFrom('registrations').where('called_at', 'is', null);
const visitsOn = (db: Database, start: number) =>
  visits(db)
    .where('starts_at', '>=', start)
    .where('starts_at', '<', start + DAY);

/** The areas that are left out, and in which a customer still waits for something. The console keeps their queues. */
export async function unfinishedAreas(context: Context): Promise<Area[]> {
  const { db, now, settings } = context;
  const owed: [Area, Expression<unknown>][] = [
    ['purchase', overdueActivations(context)],
    ['feedback', toCall(db).select('customer_id')],
    ...calls.PARCEL_STAGES.map((stage): [Area, Expression<unknown>] => [
      'shop',
      parcelsAt(db, stage).select('order_id'),
    ]),
    ['commission', db.selectFrom('wallets').select('customer_id').where('balance', '!=', 0)],
    [
      'appointments',
      visits(db)
        .where('starts_at', '>=', startOfDay(formatIsoDate(now)))
        .where('status', '=', 'BOOKED'),
    ],
  ];
  const found = new Set<Area>();
  for (const [area, rows] of owed) {
    if (hasArea(settings, area)) continue;
    const query = db.selectNoFrom((eb) => eb.exists(rows).as('any'));
    if ((await query.executeTakeFirstOrThrow()).any) found.add(area);
  }
  return [...found];
}

const counts = read(calls.countQueues, (_data, call) => {
  const { db, now } = call;
  const count = <Tables, Table extends keyof Tables>(queue: SelectQueryBuilder<Tables, Table, object>) =>
    sql<number>`(select count(*) from ${queue.clearSelect().select(sql.lit(1).as('one')).limit(calls.MOST_COUNTED)} as waiting)`;
  return db
    .selectNoFrom([
      count(awaitingStaff(db)).as('review'),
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

export const queueHandlers = [counts, failed, retry, advice, advised, appointments, parcels];
