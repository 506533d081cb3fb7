import { ORDER_TYPE } from '../../../src/contract/subscription-orders';
import { addMonths } from '../../../src/contract/rules/dates';
import { findCustomer } from '../../platform/auth/customers';
import { randomCode } from '../../platform/codes';
import { buyerOf } from '../../orders/invoices';
import type { Obstacle, Order } from '../../platform/database/schema/orders';
import type { Context } from '../../platform/services';
import { announceSubscription } from './events';
import { NO_PLACE, type Invoice } from './invoices';
import { activationFor, hasTimeLeft } from './lifecycle';
import {
  changeSubscription,
  subscriptionOn,
  subscriptionsOf,
  type CurrentSubscription,
} from './subscriptions';
import type { SubscriptionOrderDetails } from '../../platform/database/schema/subscriptions';
import { detailsOf } from './orders';

type Sale = Order & SubscriptionOrderDetails;

/** A standalone purchase gets a contract of its own, on which it is later renewed and changed. */
async function openContract(order: Sale, { db }: Context) {
  const { customer_id, phone, email } = order;
  const customer = await findCustomer(db, customer_id);
  const invoice = buyerOf(order) as Invoice | undefined;
  // The contract is the customer's own, whichever company its first invoice went to.
  const {
    name: fullname,
    address,
    address_no,
    province_id,
    district_id,
    ward_id,
    street_id,
  } = invoice && !invoice.tax_code
    ? invoice
    : { ...NO_PLACE, name: customer?.fullname ?? '', address: customer?.address ?? '' };
  const holder = { fullname, address, address_no, province_id, district_id, ward_id, street_id };
  const { id } = await db
    .insertInto('contracts')
    .values({ ...holder, number: randomCode('HD', 10), customer_id, status: 'active', phone, email })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

/** The order's own contract, unless it has since ended or another paid package has taken it. */
async function contractFor(order: Sale, context: Context): Promise<number> {
  const { db, now } = context;
  const contract = await db
    .selectFrom('contracts')
    .select('id')
    .where((where) => where.and({ id: order.contract_id ?? 0, customer_id: order.customer_id }))
    .where('status', '!=', 'terminated')
    .executeTakeFirst();
  const occupant = contract && (await subscriptionOn(db, contract.id));
  if (!contract || (occupant && hasTimeLeft(occupant, now))) return openContract(order, context);
  if (occupant) await changeSubscription(db, occupant.id, { state: 'replaced' });
  return contract.id;
}

async function extend(order: Sale, holder: CurrentSubscription, { db, now }: Context) {
  const from = holder.expires_at ?? now;
  const expires_at = addMonths(from, order.months);
  await changeSubscription(db, holder.id, { months: order.months, expires_at });
  return { subscription_id: holder.id, added_ms: expires_at - from };
}

async function start(order: Sale, holder: CurrentSubscription | undefined, context: Context) {
  const { db, now } = context;
  const { phone, email, package_id, months } = order;
  if (holder) await changeSubscription(db, holder.id, { state: 'replaced' });
  const contract_id = await contractFor(order, context);
  const expires_at = addMonths(now, months);
  const { id } = await db
    .insertInto('subscriptions')
    .values({ contract_id, state: 'active', phone, email, package_id, months, expires_at })
    .returning('id')
    .executeTakeFirstOrThrow();
  const replaced_id = holder && hasTimeLeft(holder, now) ? holder.id : null;
  return { subscription_id: id, added_ms: expires_at - now, replaced_id };
}

const EVENTS = {
  [ORDER_TYPE.new]: 'activated',
  [ORDER_TYPE.change]: 'changed',
  [ORDER_TYPE.renewal]: 'renewed',
} as const;

/** Starts, extends or changes the subscription that an order has paid for. */
export async function activate(
  paid: Order,
  context: Context,
  byStaff: boolean,
): Promise<Obstacle | undefined> {
  const { db, now } = context;
  const order = { ...paid, ...(await detailsOf(context, paid)) };
  const holder = (await subscriptionsOf(db, order.phone)).find(({ state }) => state === 'active');
  const mayForfeit = order.order_type === ORDER_TYPE.change && !byStaff;
  const activation = activationFor({ ...order, mayForfeit }, holder, now);
  if (activation === 'wait') return 'phone_in_use';

  const isLonger = holder && activation === 'extend';
  const delivery = await (isLonger ? extend(order, holder, context) : start(order, holder, context));
  await db.updateTable('subscription_order_details').set(delivery).where('order_id', '=', order.id).execute();
  await announceSubscription(
    context,
    isLonger ? 'renewed' : EVENTS[order.order_type],
    delivery.subscription_id,
    order,
  );
  return undefined;
}
