// The one place where an order's row is written. What may happen to it is decided in order-rules.ts.
import { createHash } from 'node:crypto';
import type { Updateable } from 'kysely';
import type { OrderState } from '../../src/contract/order-state';
import { randomCode } from '../platform/codes';
import { lock } from '../platform/database/dialect';
import type { Tables } from '../platform/database/tables';
import { refusal } from '../platform/http/answers';
import { lockCustomer } from '../platform/http/write';
import type { Context, Store } from '../platform/services';
import {
  isCancellable,
  overtakenAmong,
  PAYMENT_STATUS,
  placing,
  stateOf,
  UNPAID,
  type StoredState,
} from './order-rules';
import type { Payment } from './tables';

const statusOf = (state: StoredState): Payment['status'] =>
  state === 'FAILED' ? 'FAIL' : UNPAID.includes(state) ? 'PENDING' : 'SUCCESS';

/** During an upgrade an instance of version 0.1.0 may settle an order, and that writes its `status` alone. */
function upToDate<Row extends Pick<Payment, 'state' | 'status'>>(row: Row): Row {
  if (row.status === 'PENDING' || row.status === statusOf(row.state)) return row;
  return { ...row, state: row.status === 'SUCCESS' ? 'PAID' : 'FAILED' };
}

/** The columns that `standingOf` reads. */
export const STANDING = [
  'payments.status',
  'payments.state',
  'payments.closed',
  'payments.extra_state',
  'payments.created_at',
] as const;

/** Where an order stands, as the API tells it. */
export function standingOf(
  row: Pick<Payment, 'status' | 'state' | 'closed' | 'extra_state' | 'created_at'>,
  now: number,
) {
  const state = stateOf(upToDate(row), now);
  return { payment_status: PAYMENT_STATUS[state], state, extraPayment: row.extra_state ?? undefined };
}

/** Tells an order whose payment was cancelled at its gateway from one whose payment we have not heard of. */
export async function wasAbandoned({ db }: Store, id: string, state: OrderState | undefined) {
  if (state !== 'OPEN' && state !== 'EXPIRED') return undefined;
  const attempt = await db
    .selectFrom('attempts')
    .select('id')
    .where('payment_id', '=', id)
    .limit(1)
    .executeTakeFirst();
  return attempt && true;
}

export async function findPayment({ db }: Store, id: string): Promise<Payment | undefined> {
  const row = await db.selectFrom('payments').selectAll().where('id', '=', id).executeTakeFirst();
  return row && upToDate(row);
}

/** Takes the locks under which an order, its attempts, charges and refunds change, and reads it. */
export async function lockPayment(store: Store, id: string): Promise<Payment | undefined> {
  const before = await findPayment(store, id);
  await lockCustomer(store.db, before?.customer_id ?? '');
  if (before?.subject) await lock(store.db, before.subject);
  // Read again: another instance may have settled it while we waited for the lock.
  return findPayment(store, id);
}

export async function changePayments(
  { db }: Store,
  which: Payment[],
  change: Updateable<Tables['payments']>,
) {
  const ids = which.map(({ id }) => id);
  if (ids.length) await db.updateTable('payments').set(change).where('id', 'in', ids).execute();
}

/** Stores a state that the rules have given. */
export async function movePayment(store: Store, payment: Payment, state: StoredState): Promise<Payment> {
  const status = statusOf(state);
  const settled_at = status === payment.status ? payment.settled_at : status === 'PENDING' ? null : store.now;
  await changePayments(store, [payment], { state, status, settled_at });
  return { ...payment, state, status, settled_at };
}

async function unpaidOrders({ db }: Store, subject: string, closed: 'open' | 'replaced too') {
  const rows = await db
    .selectFrom('payments')
    .selectAll()
    .where('subject', '=', subject)
    .where('state', 'in', UNPAID)
    .where((eb) =>
      closed === 'open' ? eb('closed', 'is', null) : eb('closed', 'is', null).or('closed', '=', 'replaced'),
    )
    .execute();
  return rows.map(upToDate);
}

interface Request extends Pick<Payment, 'customer_id' | 'kind' | 'amount'> {
  subject: string;
  /** Everything besides the price that tells two orders apart. */
  terms: unknown;
}

/** Gives the subject's open order if it is equal, and else a new one in its place. Hold the customer's lock. */
export async function openPayment(store: Store, request: Request): Promise<Payment & { isNew: boolean }> {
  const { db, now } = store;
  const terms = createHash('sha256')
    .update(JSON.stringify([request.amount, request.terms]))
    .digest('base64url');
  await lock(db, request.subject);
  const { same, replaced } = placing(
    { ...request, terms },
    await unpaidOrders(store, request.subject, 'open'),
    now,
  );
  await changePayments(store, replaced, { closed: 'replaced' });
  if (same) return { ...same, isNew: false };
  const payment = await db
    .insertInto('payments')
    .values({
      ...request,
      terms,
      id: randomCode('PAY', 16),
      state: 'OPEN',
      status: 'PENDING',
      created_at: now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  return { ...payment, isNew: true };
}

/** Something was delivered for `subject`, so whatever comes for its unpaid orders is to be returned. */
export async function overtake(store: Store, subject: string): Promise<void> {
  const others = overtakenAmong(await unpaidOrders(store, subject, 'replaced too'));
  await changePayments(store, others, { closed: 'overtaken' });
}

/** At its customer's wish. Money that still comes for it is returned. */
export async function cancelPayment(context: Context, id: string): Promise<void> {
  const payment = await lockPayment(context, id);
  if (!payment || !isCancellable(payment)) {
    throw refusal(
      'Đơn hàng đang chờ ngân hàng xác nhận thanh toán nên chưa thể hủy. Quý khách vui lòng kiểm tra lại sau ít phút.',
    );
  }
  await changePayments(context, [payment], { closed: 'cancelled' });
}
