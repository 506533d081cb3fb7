// Stores charges and their refunds. A charge is money that has arrived. Every function here that writes needs
// `lockOrder`.
import { sql } from 'kysely';
import { amountOf, type Portion } from '../../src/contract/rules/portions';
import { randomCode } from '../platform/codes';
import type { Charge, ChargeState, Order, Refund } from '../platform/database/schema/orders';
import type { Database } from '../platform/database/tables';
import type { Context } from '../platform/services';
import { announceFailedRefund, announceRefund } from './announcements';
import { takeBack } from './delivery';
import { connect } from './gateways/connect';
import { after, type Transition } from './order-rules';
import { changeOrders, moveOrder } from './orders';
import { portionsLeft } from './portions';
import type { Undoing } from './seller';

export type ChargeKey = Pick<Charge, 'order_id' | 'transaction_id'>;

const LEAST_SETTLED_FIRST: ChargeState[] = ['REVIEW', 'REFUNDING', 'REFUNDED'];

export const chargesOf = ({ db }: Context, orderId: string) =>
  db.selectFrom('charges').selectAll().where('order_id', '=', orderId);

export const findCharge = (context: Context, { order_id, transaction_id }: ChargeKey) =>
  chargesOf(context, order_id).where('transaction_id', '=', transaction_id).executeTakeFirst();

export const refundsOf = ({ db }: Context, { order_id, transaction_id }: ChargeKey) =>
  db
    .selectFrom('refunds')
    .selectAll()
    .where((where) => where.and({ order_id, transaction_id }));

/**
 * Charges in review, and those of which a part is owed and its refund has failed. The conditions are worded as in the
 * partial indexes `receipts_in_review` and `orders_owing`.
 */
export const awaitingStaff = (db: Database) =>
  db.selectFrom(
    sql<Charge>`(select * from charges where state = 'REVIEW'
      union all select * from charges where state = 'PAID' and order_id in (
        select id from orders where part_owed > 0
          and not exists (select 1 from refunds where order_id = orders.id and state in ('due', 'sent'))))`.as(
      'charges',
    ),
  );

/** Whether it is what paid for its order, as opposed to a second payment or a wrong amount. */
export const isOwn = ({ outcome }: Charge) => outcome === 'delivered' || outcome === 'review';

/** The amount of a charge that has not been returned yet. It is meant for a charge that is not REFUNDED. */
export const leftOf = (charge: Charge, order: Order | undefined) =>
  charge.amount - (order && isOwn(charge) ? order.part_refunded : 0);

/** Updates an order after one of its charges has changed. A cash order's state does not follow its cash. */
export async function applyCharge(context: Context, order: Order, charge: Charge): Promise<void> {
  if (!isOwn(charge)) {
    const extras = (await chargesOf(context, order.id).execute()).filter((other) => !isOwn(other));
    const extra_state = LEAST_SETTLED_FIRST.find((state) => extras.some((extra) => extra.state === state));
    await changeOrders(context, [order], { extra_state });
  } else if (order.method === 'online' && charge.state !== 'PAID') {
    await moveOrder(context, order, charge.state);
  }
}

export async function moveCharge(
  context: Context,
  order: Order | undefined,
  charge: Charge,
  transition: Extract<Transition, 'delivered' | 'held' | 'refunding' | 'refunded'>,
): Promise<void> {
  const { order_id, transaction_id } = charge;
  const state = after(charge.state, transition);
  if (!state) throw new Error(`A charge in ${charge.state} cannot be ${transition}`);
  const change = { state, delivered_at: state === 'PAID' ? context.now : charge.delivered_at };
  await context.db
    .updateTable('charges')
    .set(change)
    .where((where) => where.and({ order_id, transaction_id }))
    .execute();
  if (order) await applyCharge(context, order, { ...charge, ...change });
}

/** Records what the courier collected for a cash order. */
export async function collectCash({ db, now }: Context, { id, code, total }: Order): Promise<void> {
  await db
    .insertInto('charges')
    .values({
      ...{ order_id: id, transaction_id: code, gateway: 'cash', amount: total },
      ...{ outcome: 'delivered', state: 'PAID', received_at: now, delivered_at: now },
    })
    .execute();
}

/** Removes a cash charge that was recorded by mistake. It must have no refund. */
export async function uncollectCash({ db }: Context, { id }: Order): Promise<void> {
  await db
    .deleteFrom('charges')
    .where((where) => where.and({ order_id: id, gateway: 'cash' }))
    .execute();
}

/** The gateway through which the server can return a charge by itself, if there is one. */
export const refundRoute = ({ gateway, attempt_id }: Charge, context: Context) =>
  attempt_id && gateway !== 'webhook' && gateway !== 'cash' && connect(gateway, context)
    ? gateway
    : undefined;

export type RefundRequest = Pick<Refund, 'gateway' | 'reason' | 'ordered_by'>;

/** The books share a refund without `portions` among its order's lines, as they do a charge. */
async function storeRefund(
  { db, now }: Context,
  { order_id, transaction_id }: Charge,
  request: RefundRequest & { amount: number },
  portions: Portion[],
): Promise<Refund> {
  const refund: Refund = {
    ...{ ...request, order_id, transaction_id },
    ...{ id: randomCode('HT', 16), state: 'due', created_at: now, settled_at: null, tries: 0, due_at: now },
  };
  await db.insertInto('refunds').values(refund).execute();
  const lines = portions.map((portion) => ({ ...portion, order_id, refund_id: refund.id }));
  if (lines.length) await db.insertInto('refund_lines').values(lines).execute();
  return refund;
}

/** Takes back what the charge bought, if anything, and leaves it to the worker to return all that is left of it. */
export async function openRefund(
  context: Context,
  order: Order | undefined,
  charge: Charge,
  request: RefundRequest,
  goods?: Undoing['goods'],
): Promise<Refund> {
  const undone = order && charge.state === 'PAID' ? await takeBack(context, order, goods) : order;
  await moveCharge(context, undone, charge, 'refunding');
  const amount = leftOf(charge, order);
  const portions = order && amount < charge.amount ? await portionsLeft(context, order, 'refunded') : [];
  return storeRefund(context, charge, { ...request, amount }, portions);
}

/** Returns the money for `portions`, which have been taken back. It takes the place of a refund of them that failed. */
export async function openPartRefund(
  context: Context,
  order: Order,
  charge: Charge,
  request: RefundRequest,
  portions: Portion[],
): Promise<Refund> {
  const failed = refundsOf(context, charge).clearSelect().select('id').where('state', '=', 'refused');
  await context.db.deleteFrom('refund_lines').where('refund_id', 'in', failed).execute();
  const amount = amountOf(portions);
  await changeOrders(context, [order], { part_owed: amount });
  return storeRefund(context, charge, { ...request, amount }, portions);
}

/**
 * Updates a charge after one of its refunds has ended, and tells the customer. After a partial refund it stays PAID.
 */
export async function applyRefund(
  context: Context,
  order: Order | undefined,
  charge: Charge,
  refund: Refund,
) {
  const isDone = refund.state === 'done';
  if (charge.state !== 'PAID') await moveCharge(context, order, charge, isDone ? 'refunded' : 'held');
  else if (order && isDone)
    await changeOrders(context, [order], {
      part_owed: 0,
      part_refunded: order.part_refunded + refund.amount,
    });
  if (isDone) await announceRefund(context, order, refund);
  else if (order) await announceFailedRefund(context, order, refund);
}
