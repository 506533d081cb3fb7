// How an account begins, and how it gives way to another.
import { PHONE_IN_USE } from '../../../src/contract/purchase';
import { buyerOf } from '../../orders/invoices';
import { findCustomer } from '../../platform/auth/customers';
import { randomCode } from '../../platform/codes';
import type { Order } from '../../platform/database/schema/orders';
import { refusal } from '../../platform/http/answers';
import type { Store } from '../../platform/services';
import { firstStateIn } from './activation';
import { announceEnd } from './events';
import { NO_PLACE, type Invoice } from './invoices';
import { isOver } from './lifecycle';
import { subscriptionOf, subscriptionOn, type CurrentSubscription } from './subscriptions';
import { lockById, lockContracts, updateSubscription, type NewPeriod } from './update';

type Sale = Order & { contract_id: number | null };
type Payer = Pick<Order, 'customer_id' | 'phone' | 'email'> & { fullname?: string };

/** Gives the new subscription's id. Hold the locks of its phone and its contract. */
export async function openSubscription(
  store: Store,
  account: { contract_id: number; phone: string; email: string },
  first: NewPeriod,
  state: 'waiting' | 'active' = firstStateIn(store),
): Promise<number> {
  const { package_id, months } = first;
  const start = state === 'active' ? { activated_at: store.now } : { waiting_since: store.now };
  const { id } = await store.db
    .insertInto('subscriptions')
    .values({ ...account, package_id, months, state, ...start })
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
export async function openContract({ db }: Store, payer: Payer, invoice?: Invoice) {
  const { customer_id, phone, email } = payer;
  const customer = await findCustomer(db, customer_id);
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
    : { ...NO_PLACE, name: payer.fullname ?? customer?.fullname ?? '', address: customer?.address ?? '' };
  const holder = { fullname, address, address_no, province_id, district_id, ward_id, street_id };
  const { id } = await db
    .insertInto('contracts')
    .values({ ...holder, number: randomCode('HD', 10), customer_id, status: 'active', phone, email })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

/** Ends the contract's account if that is over, and says whether the contract is then free. Hold the contract's lock. */
async function vacate(store: Store, contractId: number, buyerId = ''): Promise<boolean> {
  const seen = await subscriptionOn(store.db, contractId);
  if (seen && !isOver(seen, store.now)) return false;
  const occupant = seen && (await lockById(store, seen.id));
  if (occupant?.contract_id !== contractId) return true;
  if (!isOver(occupant, store.now)) return false;
  await endSubscription(store, occupant, buyerId);
  return true;
}

/** The order's own contract, unless it has since ended or another account has taken it. */
export async function contractFor(order: Sale, store: Store): Promise<number> {
  const { contract_id, customer_id, phone, email } = order;
  const [contract] = contract_id === null ? [] : await lockContracts(store, 'id', [contract_id]);
  const isUsable = contract?.customer_id === customer_id && contract.status !== 'terminated';
  if (isUsable && (await vacate(store, contract.id, customer_id))) return contract.id;
  return openContract(store, { customer_id, phone, email }, buyerOf(order) as Invoice | undefined);
}

/** Makes room on a contract for the operator, or refuses. Gives the contract's id. */
export async function clearContract(store: Store, number: string): Promise<number> {
  const [contract] = await lockContracts(store, 'number', [number]);
  if (!contract || contract.status === 'terminated')
    throw refusal(`Hợp đồng ${number} không có hoặc đã chấm dứt.`, { reason: 'UNKNOWN_CONTRACT' });
  if (await vacate(store, contract.id)) return contract.id;
  throw refusal(`Hợp đồng ${number} đã có gói dịch vụ khác.`, { reason: 'CONTRACT_IN_USE' });
}

/** The same for a phone. Hold its lock. */
export async function clearPhone(store: Store, phone: string): Promise<void> {
  const occupant = await subscriptionOf(store.db, phone);
  if (occupant && !isOver(occupant, store.now))
    throw refusal(`Số ${phone} đã có gói dịch vụ khác.`, { reason: PHONE_IN_USE });
  if (occupant) await endSubscription(store, occupant, '');
}
