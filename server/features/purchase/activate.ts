import { ORDER_TYPE } from '../../../src/contract/purchase';
import { findCustomer } from '../../auth/customers';
import { randomCode } from '../../codes';
import { lock } from '../../database/dialect';
import type { Settlement } from '../../feature';
import type { Payment } from '../../payments/payments';
import type { Context } from '../../services';
import { addNotification } from '../notifications/notify';
import { activationFor, addMonths, hasTimeLeft } from './lifecycle';
import { subscriptionOrders } from './orders';
import { subscriptionOn, subscriptionsOf } from './subscriptions';
import type { Invoice, OrderRow } from './tables';

const retire = ({ db }: Context, id: number) =>
  db.updateTable('subscriptions').set({ state: 'replaced' }).where('id', '=', id).execute();

/** A standalone purchase gets a contract of its own, on which it is later renewed and changed. */
async function openContract({ customer_id, phone, email, invoice }: OrderRow, { db }: Context) {
  const customer = await findCustomer(db, customer_id);
  const noIds = { address_no: '', province_id: 0, district_id: 0, ward_id: 0, street_id: 0 };
  const holder = invoice
    ? (JSON.parse(invoice) as Invoice)
    : { ...noIds, fullname: customer?.fullname ?? '', address: customer?.address ?? '' };
  const { id } = await db
    .insertInto('contracts')
    .values({ ...holder, number: randomCode('HD', 10), customer_id, status: 'active', phone, email })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

/** The order's own contract, unless it has since ended or another paid package has taken it. */
async function contractFor(order: OrderRow, context: Context): Promise<number> {
  const { db, now } = context;
  const contract = await db
    .selectFrom('contracts')
    .select('id')
    .where((where) => where.and({ id: order.contract_id ?? 0, customer_id: order.customer_id }))
    .where('status', '!=', 'terminated')
    .executeTakeFirst();
  const occupant = contract && (await subscriptionOn(db, contract.id));
  if (!contract || (occupant && hasTimeLeft(occupant, now))) return openContract(order, context);
  if (occupant) await retire(context, occupant.id);
  return contract.id;
}

/** Whether another order for the same phone was paid while this one was open. */
async function isOvertaken(order: OrderRow, payment: Payment, { db }: Context) {
  const other = await subscriptionOrders(db, order.customer_id)
    .where((where) => where.and({ phone: order.phone, status: 'SUCCESS' }))
    .where('payment_id', '!=', payment.id)
    .where('settled_at', '>', payment.created_at)
    .limit(1)
    .executeTakeFirst();
  return other !== undefined;
}

export const activateSubscription: Settlement = {
  async paid(payment, context) {
    const { db, now } = context;
    const order = await db
      .selectFrom('subscription_orders')
      .selectAll()
      .where('payment_id', '=', payment.id)
      .executeTakeFirstOrThrow();
    const { phone, email, package_id, months } = order;
    await lock(db, `phone ${phone}`);
    const holder = (await subscriptionsOf(db, phone)).find(({ state }) => state === 'active');
    const mayForfeit =
      order.order_type === ORDER_TYPE.change && !(await isOvertaken(order, payment, context));
    const activation = activationFor({ ...order, mayForfeit }, holder, now);
    if (holder && activation === 'extend') {
      const expires_at = addMonths(holder.expires_at ?? now, months);
      await db.updateTable('subscriptions').set({ months, expires_at }).where('id', '=', holder.id).execute();
      return 'delivered';
    }
    const starts = activation === 'start';
    if (holder && starts) await retire(context, holder.id);
    await db
      .insertInto('subscriptions')
      .values({
        contract_id: await contractFor(order, context),
        state: starts ? 'active' : 'waiting',
        phone,
        email,
        package_id,
        months,
        expires_at: starts ? addMonths(now, months) : null,
      })
      .execute();
    if (starts) return 'delivered';
    await addNotification(context, order.customer_id, {
      title: 'Đơn hàng cần hỗ trợ',
      body: `Chúng tôi đã nhận tiền của đơn hàng ${order.code} nhưng chưa thể kích hoạt, vì số ${phone} đang dùng một gói khác. Quý khách vui lòng liên hệ ${context.settings.brand.hotline} để được kích hoạt hoặc hoàn tiền.`,
    });
    return 'review';
  },
};
