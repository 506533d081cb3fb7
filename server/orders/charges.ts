// What is done with money that has come. Every function here that writes needs `lockOrder`.
import { randomCode } from '../platform/codes';
import type { Charge, ChargeState, Order, Refund } from '../platform/database/schema/orders';
import type { Context } from '../platform/services';
import { takeBack } from './delivery';
import { connect } from './gateways/connect';
import { after, type Transition } from './order-rules';
import { changeOrders, moveOrder } from './orders';

export type ChargeKey = Pick<Charge, 'order_id' | 'transaction_id'>;

const LEAST_SETTLED_FIRST: ChargeState[] = ['REVIEW', 'REFUNDING', 'REFUNDED'];

export const chargesOf = ({ db }: Context, orderId: string) =>
  db.selectFrom('charges').selectAll().where('order_id', '=', orderId);

export const findCharge = (context: Context, { order_id, transaction_id }: ChargeKey) =>
  chargesOf(context, order_id).where('transaction_id', '=', transaction_id).executeTakeFirst();

/** Whether it is what paid for its order, as opposed to a second payment or a wrong amount. */
export const isOwn = ({ outcome }: Charge) => outcome === 'delivered' || outcome === 'review';

/** Brings an order into step with one of its charges. A cash order's state does not follow its cash. */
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

/** The gateway through which the server can return a charge by itself, if there is one. */
export const refundRoute = ({ gateway, attempt_id }: Charge, context: Context) =>
  attempt_id && gateway !== 'webhook' && gateway !== 'cash' && connect(gateway, context)
    ? gateway
    : undefined;

/** Takes back what the charge bought, if anything, and leaves the rest to the worker. */
export async function openRefund(
  context: Context,
  order: Order | undefined,
  charge: Charge,
  request: Pick<Refund, 'gateway' | 'reason' | 'ordered_by'>,
): Promise<Refund> {
  const { db, now } = context;
  const { order_id, transaction_id, amount } = charge;
  const undone = order && charge.state === 'PAID' ? await takeBack(context, order) : order;
  await moveCharge(context, undone, charge, 'refunding');
  const refund: Refund = {
    ...{ ...request, order_id, transaction_id, amount },
    ...{ id: randomCode('HT', 16), state: 'due', created_at: now, settled_at: null, tries: 0, due_at: now },
  };
  await db.insertInto('refunds').values(refund).execute();
  return refund;
}
