// How an account begins, and how it gives way to another.
import { buyerOf } from '../../orders/invoices';
import { findCustomer } from '../../platform/auth/customers';
import { randomCode } from '../../platform/codes';
import type { Order } from '../../platform/database/schema/orders';
import type { Store } from '../../platform/services';
import { announceEnd } from './events';
import { NO_PLACE, type Invoice } from './invoices';
import { isOver } from './lifecycle';
import { subscriptionOn, type CurrentSubscription } from './subscriptions';
import { updateSubscription, type NewPeriod } from './update';

type Sale = Order & { contract_id: number | null };

/** Gives the new subscription's id. Hold its phone's lock. */
export async function openSubscription(
  store: Store,
  account: { contract_id: number; phone: string; email: string },
  first: NewPeriod,
): Promise<number> {
  const { package_id, months } = first;
  const { id } = await store.db
    .insertInto('subscriptions')
    .values({ ...account, package_id, months, state: 'active', activated_at: store.now })
    .returning('id')
    .executeTakeFirstOrThrow();
  await updateSubscription(store, id, { add: first });
  return id;
}

/** Frees the phone and the contract of an account that has no time left, for that customer's purchase. */
export async function endSubscription(
  store: Store,
  old: CurrentSubscription,
  buyerId: string,
): Promise<void> {
  await updateSubscription(store, old.id, { set: { state: 'ended' } });
  await announceEnd(store, old, buyerId);
}

/** A standalone purchase gets a contract of its own, on which it is later renewed and changed. */
async function openContract(order: Sale, { db }: Store) {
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

/** The order's own contract, unless it has since ended or another account has taken it. */
export async function contractFor(order: Sale, context: Store): Promise<number> {
  const { db, now } = context;
  const contract = await db
    .selectFrom('contracts')
    .select('id')
    .where((where) => where.and({ id: order.contract_id ?? 0, customer_id: order.customer_id }))
    .where('status', '!=', 'terminated')
    .executeTakeFirst();
  const occupant = contract && (await subscriptionOn(db, contract.id));
  if (!contract || (occupant && !isOver(occupant, now))) return openContract(order, context);
  if (occupant) await endSubscription(context, occupant, order.customer_id);
  return contract.id;
}
