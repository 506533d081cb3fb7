// A host app may take a payment that no gateway of ours has heard of, so the page says when it gives the host an order.
import * as calls from '../../src/contract/hand-over';
import type { Order } from '../platform/database/schema/orders';
import { refusal } from '../platform/http/answers';
import { write, type WriteCall } from '../platform/http/write';
import { ORDER_LIFE_MS } from './order-rules';
import { findOrder, lockOrder } from './orders';

async function ownOrder(call: WriteCall, id: string): Promise<Order> {
  const isOwn = (await findOrder(call, id))?.customer_id === call.customer.id;
  const order = isOwn ? await lockOrder(call, id) : undefined;
  if (order?.method !== 'online') throw refusal('Không tìm thấy đơn hàng.');
  return order;
}

/** The orders for the same subscription or cart that a gateway or another device's host has had in the last hour. */
function beingPaid({ db, now }: WriteCall, { subject }: Order, ownKeys: string[]) {
  const since = now - ORDER_LIFE_MS;
  const atGateway = db.selectFrom('attempts').select('order_id').where('state', '=', 'pending');
  const atHost = db.selectFrom('hand_overs').select('order_id').where('state', '=', 'at_host');
  return db
    .selectFrom('orders')
    .select(['id', 'code', 'total', 'customer_id'])
    .where('subject', '=', subject)
    .where('state', 'in', ['OPEN', 'PROCESSING'])
    .where((eb) => eb('reason', 'is', null).or('reason', '=', 'replaced'))
    .where((eb) =>
      eb.or([
        eb.exists(atGateway.where('order_id', '=', eb.ref('orders.id')).where('expires_at', '>', since)),
        eb.exists(
          atHost
            .where('order_id', '=', eb.ref('orders.id'))
            .where('handed_at', '>', since)
            .where('key', 'not in', ownKeys),
        ),
      ]),
    )
    .orderBy('serial', 'desc')
    .execute();
}

/** Under the order's lock, so that of two devices that confirm at once, one is asked. */
export const handOver = write(calls.handOver, async ({ order_id, key, turn, own_keys, despite }, call) => {
  const order = await ownOrder(call, order_id);
  const others = (await beingPaid(call, order, [key, ...own_keys])).map(({ id, code, total, customer_id }) =>
    customer_id === order.customer_id
      ? { order_id: id, order_code: code, total }
      : { order_id: '', order_code: '', total: 0 },
  );
  const other = others.find((payment) => !despite.includes(payment.order_id));
  if (other) return { other };
  const handed = { turn, state: 'at_host', handed_at: call.now } as const;
  await call.db
    .insertInto('hand_overs')
    .values({ order_id, key, ...handed })
    .onConflict((conflict) => conflict.columns(['order_id', 'key']).doUpdateSet(handed))
    .execute();
  return { other: null };
});

/** The call names its turn, so that one that arrives late cannot call off a later payment for the same order. */
export const callOff = write(calls.callOff, async ({ order_id, key, turn }, call) => {
  await ownOrder(call, order_id);
  await call.db
    .updateTable('hand_overs')
    .set({ state: 'called_off' })
    .where((where) => where.and({ order_id, key, turn }))
    .execute();
  return {};
});
