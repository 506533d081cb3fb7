// Where every word on a payment comes in: a gateway's notice, its answer to a query, and the plain webhook.
import type { Insertable } from 'kysely';
import type { Notice } from '../../src/contract/gateways';
import { formatMoney } from '../../src/contract/rules/money';
import type { Tables } from '../platform/database/tables';
import { addNotification } from '../platform/inbox/notify';
import { orderPaidBy } from './refund-notices';
import { inTransaction, type Context } from '../platform/services';
import { findCharge, openRefund, reflect, settlementOf, wayBack } from './charges';
import { afterNoMoney, verdictOn, type Verdict } from './order-rules';
import { lockPayment, movePayment } from './payments';
import type { Payment, Receipt } from './tables';

export type Outcome = Verdict | 'failed' | 'unchanged';

/** What was said, and by whom. */
export type Word = Omit<Insertable<Tables['notices']>, 'id' | 'outcome' | 'received_at'>;

export async function recordWord({ db, now }: Context, word: Word, outcome: Verdict | 'failed') {
  await db
    .insertInto('notices')
    .values({ ...word, outcome, received_at: now })
    .execute();
}

async function tellOfUndelivered(context: Context, charge: Receipt, isReturning: boolean) {
  const order = await orderPaidBy(charge.payment_id, context);
  if (!order) return;
  const received = `Chúng tôi đã nhận ${formatMoney(charge.amount)} cho đơn hàng ${order.code}`;
  const why =
    charge.outcome === 'paid_twice'
      ? 'đơn hàng này đã được thanh toán trước đó'
      : charge.outcome === 'wrong_amount'
        ? 'số tiền không khớp với đơn hàng'
        : 'đơn hàng này không còn thực hiện được';
  const next = isReturning
    ? 'Khoản tiền này đang được hoàn lại cho Quý khách.'
    : `Quý khách vui lòng liên hệ ${context.settings.brand.hotline} để được hỗ trợ hoặc hoàn tiền.`;
  await addNotification(context, order.customer_id, {
    title: isReturning ? 'Đang hoàn tiền' : 'Đơn hàng cần hỗ trợ',
    body: `${received}, nhưng ${why}. ${next}`,
    route: order.route,
  });
}

async function judge(payment: Payment | undefined, amount: number, context: Context): Promise<Verdict> {
  const verdict = verdictOn(payment, amount);
  if (!payment || (verdict !== 'delivered' && verdict !== 'review')) return verdict;
  const settlement = settlementOf(payment, context);
  if (verdict === 'delivered' && (await settlement.paid(payment, context, false))) return 'delivered';
  await settlement.held?.(payment, context);
  return 'review';
}

/** Delivers a charge, returns it or holds it for staff, once however often it is told. Needs `lockPayment`. */
export async function receive(context: Context, payment: Payment | undefined, word: Word): Promise<Outcome> {
  const { db, now } = context;
  if (await findCharge(context, word)) return 'unchanged';
  const { payment_id, transaction_id, gateway, attempt_id = null, amount } = word;
  const outcome = await judge(payment, amount, context);
  const charge: Receipt = {
    ...{ payment_id, transaction_id, gateway, attempt_id, amount, outcome, received_at: now },
    ...(outcome === 'delivered'
      ? { state: 'PAID', delivered_at: now }
      : { state: 'REVIEW', delivered_at: null }),
  };
  await db.insertInto('receipts').values(charge).execute();
  await recordWord(context, word, outcome);
  if (payment) await reflect(context, payment, charge);
  if (outcome === 'delivered') return outcome;

  const way = wayBack(charge, context);
  if (way) await openRefund(context, payment, charge, { gateway: way, reason: outcome, ordered_by: null });
  await tellOfUndelivered(context, charge, way !== undefined);
  return outcome;
}

/** A payment has come to nothing. Says whether that moved the order. Needs `lockPayment`. */
export async function receiveNothing(context: Context, payment: Payment, how: 'declined' | 'abandoned') {
  const underWay = await context.db
    .selectFrom('attempts')
    .select('id')
    .where((where) => where.and({ payment_id: payment.id, state: 'pending' }))
    .execute();
  const state = afterNoMoney(payment.state, how, underWay.length);
  if (state === payment.state) return false;
  await movePayment(context, payment, state);
  if (state === 'FAILED') await settlementOf(payment, context).failed?.(payment, context);
  return true;
}

/** After the commit, so that the log tells only of what happened. */
export function logOutcome({ log }: Context, { payment_id: order, gateway }: Word, outcome: Outcome) {
  if (['delivered', 'failed', 'unchanged'].includes(outcome))
    log('info', 'payment', { order, gateway, outcome });
  else if (gateway === 'webhook') log('error', 'payment needs review', { order, gateway, outcome });
  else log('warn', 'payment is being returned', { order, gateway, outcome });
}

/** The plain webhook. SUCCESS is final and outranks FAIL, so any order of the same notices ends in the same state. */
export async function settle(notice: Notice, outside: Context): Promise<Outcome> {
  const { order_id: payment_id, transaction_id, amount } = notice;
  const word: Word = { payment_id, transaction_id, amount, gateway: 'webhook', source: 'notice' };
  const outcome = await inTransaction(outside, async (context): Promise<Outcome> => {
    const payment = await lockPayment(context, payment_id);
    if (notice.status === 'SUCCESS') return receive(context, payment, word);
    if (!payment || !(await receiveNothing(context, payment, 'declined'))) return 'unchanged';
    await recordWord(context, word, 'failed');
    return 'failed';
  });
  logOutcome(outside, word, outcome);
  return outcome;
}
