import type { Notice } from '../../src/contract/gateways';
import { partsOf } from '../feature-parts';
import { lockCustomer } from '../http/write';
import { inTransaction, type Context } from '../services';
import { findPayment, type Payment, type Receipt } from './payments';

type Outcome = Receipt['outcome'] | 'failed' | 'unchanged';

async function close(payment: Payment, status: Notice['status'], context: Context) {
  const settlement = partsOf(context.features, 'settlements').get(payment.kind);
  if (!settlement) throw new Error(`No feature settles payments of the kind ${payment.kind}`);
  const change = { status, settled_at: context.now };
  await context.db.updateTable('payments').set(change).where('id', '=', payment.id).execute();
  return { settlement, closed: { ...payment, ...change } };
}

async function fail(payment: Payment | undefined, context: Context): Promise<Outcome> {
  if (payment?.status !== 'PENDING') return 'unchanged';
  const { settlement, closed } = await close(payment, 'FAIL', context);
  await settlement.failed?.(closed, context);
  return 'failed';
}

async function deliver(payment: Payment | undefined, amount: number, context: Context) {
  if (!payment) return 'unknown_order';
  if (payment.status === 'SUCCESS') return 'paid_twice';
  if (payment.amount !== amount) return 'wrong_amount';
  const { settlement, closed } = await close(payment, 'SUCCESS', context);
  return settlement.paid(closed, context);
}

async function receive(notice: Notice, payment: Payment | undefined, context: Context): Promise<Outcome> {
  const { db, now } = context;
  const key = { payment_id: notice.order_id, transaction_id: notice.transaction_id };
  const seen = await db
    .selectFrom('receipts')
    .select('outcome')
    .where((where) => where.and(key))
    .executeTakeFirst();
  if (seen) return 'unchanged';
  const outcome = await deliver(payment, notice.amount, context);
  await db
    .insertInto('receipts')
    .values({ ...key, amount: notice.amount, outcome, received_at: now })
    .execute();
  return outcome;
}

/** SUCCESS is final and outranks FAIL, so any order of the same notices ends in the same state. */
export async function settle(notice: Notice, outside: Context): Promise<Outcome> {
  const outcome = await inTransaction(outside, async (context) => {
    const owner = (await findPayment(context, notice.order_id))?.customer_id;
    await lockCustomer(context.db, owner ?? '');
    // Read again: another instance may have settled it while we waited for the lock.
    const payment = await findPayment(context, notice.order_id);
    return notice.status === 'FAIL' ? fail(payment, context) : receive(notice, payment, context);
  });
  const routine = ['delivered', 'failed', 'unchanged'].includes(outcome);
  outside.log(routine ? 'info' : 'error', routine ? 'payment' : 'payment needs review', {
    order: notice.order_id,
    outcome,
  });
  return outcome;
}
