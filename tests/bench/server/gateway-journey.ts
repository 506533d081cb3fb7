// A customer pays at each gateway, and leaves staff a payment and a refund that have no answer.
import { DAY } from '../../../server/platform/clock';
import { GATEWAYS } from '../../../src/contract/gateways';
import { standalone } from '../../server/orders';
import { STAFF } from './staff-journey';

/** Gives the charge at VNPay. */
export async function payAtGateways({ order, bearer, phones: own }, ask, db) {
  const [, , ...phones] = own;
  const payments = [];
  for (const [index, gateway] of GATEWAYS.entries()) {
    const { order_id } = await order('purchase.createStandaloneOrder', standalone(phones[index]));
    const { pay_url } = (await ask('gateways.startPayment', { order_id, gateway }, bearer)).detail;
    // The stand-in would send its notice to its own server. The return address holds the same signed fields.
    const body = new URLSearchParams({ outcome: 'pay', notice: 'lost' });
    const paid = await fetch(pay_url, { method: 'POST', body, redirect: 'manual' });
    const fields = Object.fromEntries(new URL(paid.headers.get('Location')).searchParams);
    await ask(`gateways.${gateway}Notice`, fields);
    await ask('gateways.returnFromGateway', fields);
    payments.push(order_id);
  }
  return db
    .selectFrom('charges')
    .select(['order_id as payment_id', 'transaction_id'])
    .where('order_id', '=', payments[0])
    .executeTakeFirstOrThrow();
}

/** Gives an attempt and a part's refund of which their gateway has said nothing for three days. */
export async function leaveUnsettled({ order, bearer, phones: own }, ask, db) {
  const [, , , paidPhone, phone] = own;
  const { order_id } = await order('purchase.createStandaloneOrder', standalone(phone));
  await ask('gateways.startPayment', { order_id, gateway: 'vnpay' }, bearer);
  const [created_at, due_at] = [Date.now() - 3 * DAY, Date.now() + DAY];
  const attempt = await db
    .updateTable('attempts')
    .set({ review_at: created_at, due_at })
    .where('order_id', '=', order_id)
    .returning('id')
    .executeTakeFirstOrThrow();
  const charge = await db
    .selectFrom('orders')
    .innerJoin('charges', 'order_id', 'id')
    .select(['order_id', 'transaction_id', 'gateway'])
    .where('subject', '=', `phone ${paidPhone}`)
    .executeTakeFirstOrThrow();
  const refund = {
    id: `HT${attempt.id}`,
    amount: 1000,
    state: 'sent',
    reason: 'Mẫu',
    ordered_by: STAFF.name,
  };
  await db
    .insertInto('refunds')
    .values({ ...charge, ...refund, created_at, due_at, tries: 1 })
    .execute();
  return { attempt: attempt.id, refund: refund.id };
}
