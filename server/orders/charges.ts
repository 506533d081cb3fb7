// What is done with money that has come. Every function here needs `lockPayment`.
import { randomCode } from '../platform/codes';
import { partsOf } from '../platform/feature-parts';
import { connect } from './gateways/connect';
import type { Context } from '../platform/services';
import { after, type ChargeState, type Transition } from './order-rules';
import { changePayments, movePayment, overtake } from './payments';
import type { Payment, Receipt, Refund } from './tables';

export type ChargeKey = Pick<Receipt, 'payment_id' | 'transaction_id'>;

const LEAST_SETTLED_FIRST: ChargeState[] = ['REVIEW', 'REFUNDING', 'REFUNDED'];

export function settlementOf({ kind }: Payment, { features }: Context) {
  const settlement = partsOf(features, 'settlements').get(kind);
  if (!settlement) throw new Error(`No feature settles payments of the kind ${kind}`);
  return settlement;
}

export const findCharge = ({ db }: Context, { payment_id, transaction_id }: ChargeKey) =>
  db
    .selectFrom('receipts')
    .selectAll()
    .where((where) => where.and({ payment_id, transaction_id }))
    .executeTakeFirst();

/** Whether it is what paid for its order, as opposed to a second payment or a wrong amount. */
export const isOwn = ({ outcome }: Pick<Receipt, 'outcome'>) =>
  outcome === 'delivered' || outcome === 'review';

/** Brings an order into step with one of its charges. */
export async function reflect(context: Context, payment: Payment, charge: Receipt): Promise<void> {
  if (isOwn(charge)) {
    await movePayment(context, payment, charge.state);
    if (charge.state === 'PAID' && payment.subject) await overtake(context, payment.subject);
    return;
  }
  const all = await context.db
    .selectFrom('receipts')
    .selectAll()
    .where('payment_id', '=', payment.id)
    .execute();
  const extra_state = LEAST_SETTLED_FIRST.find((state) =>
    all.some((one) => !isOwn(one) && one.state === state),
  );
  await changePayments(context, [payment], { extra_state });
}

export async function moveCharge(
  context: Context,
  payment: Payment | undefined,
  charge: Receipt,
  transition: Extract<Transition, 'delivered' | 'held' | 'refunding' | 'refunded'>,
): Promise<Receipt> {
  const { payment_id, transaction_id } = charge;
  const state = after(charge.state, transition);
  if (!state) throw new Error(`A charge in ${charge.state} cannot be ${transition}`);
  const change = { state, delivered_at: state === 'PAID' ? context.now : charge.delivered_at };
  await context.db
    .updateTable('receipts')
    .set(change)
    .where((where) => where.and({ payment_id, transaction_id }))
    .execute();
  const moved = { ...charge, ...change };
  if (payment) await reflect(context, payment, moved);
  return moved;
}

/** The gateway through which the server can return a charge by itself, if there is one. */
export const wayBack = ({ gateway }: Receipt, context: Context) =>
  gateway !== 'webhook' && connect(gateway, context) ? gateway : undefined;

/** Takes back what the charge bought, if anything, and leaves the rest to the worker. */
export async function openRefund(
  context: Context,
  payment: Payment | undefined,
  charge: Receipt,
  order: Pick<Refund, 'gateway' | 'reason' | 'ordered_by'>,
): Promise<Refund> {
  const { db, now } = context;
  const { payment_id, transaction_id, amount } = charge;
  await moveCharge(context, payment, charge, 'refunding');
  if (payment && isOwn(charge)) {
    await settlementOf(payment, context).returned(payment, context, charge.state === 'PAID');
  }
  const refund: Refund = {
    ...{ ...order, payment_id, transaction_id, amount },
    ...{ id: randomCode('HT', 16), state: 'due', created_at: now, settled_at: null, tries: 0, due_at: now },
  };
  await db.insertInto('refunds').values(refund).execute();
  return refund;
}
