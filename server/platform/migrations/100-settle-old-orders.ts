// The first release knew no order states, and could go on writing during an upgrade. This fills in what it left out.
import { sql, type Kysely } from 'kysely';
import { isPostgres } from '../database/dialect';

const UNPAID = sql`('OPEN', 'PROCESSING', 'FAILED')`;

/** It settled an order by writing `status` alone. */
async function fillStates(db: Kysely<unknown>) {
  await sql`update receipts set state = 'PAID', delivered_at = received_at
    where state = 'REVIEW' and outcome = 'delivered'
      and exists (select 1 from payments where id = payment_id and payments.state in ${UNPAID})`.execute(db);
  await sql`update payments set state = case
      when status = 'FAIL' then 'FAILED'
      when exists (select 1 from receipts where payment_id = payments.id and outcome = 'review') then 'REVIEW'
      else 'PAID' end
    where status != 'PENDING' and state in ${UNPAID}`.execute(db);
}

/** It did not close an unpaid order when something else was paid for the same phone or cart. */
async function closeSuperseded(db: Kysely<unknown>) {
  await sql`update payments set subject = coalesce(
      (select 'phone ' || phone from subscription_orders where payment_id = payments.id),
      (select 'cart ' || cart_id from shop_orders where payment_id = payments.id))
    where subject is null`.execute(db);
  await sql`update payments set closed = 'overtaken'
    where terms = '' and state in ${UNPAID} and coalesce(closed, 'replaced') = 'replaced' and (
      exists (
        select 1 from payments as other
        where other.subject = payments.subject and other.state = 'PAID' and other.settled_at > payments.created_at)
      or kind = 'shop' and not exists (select 1 from carts where carts.id = substr(payments.subject, 6)))`.execute(
    db,
  );
}

/** It did not note which subscription got an order's months, nor how long they were. */
async function linkSubscriptions(db: Kysely<unknown>) {
  const monthsLater = isPostgres(db)
    ? sql`cast(extract(epoch from to_timestamp(settled_at / 1000) + make_interval(months => months)) as bigint)`
    : sql`unixepoch(settled_at / 1000, 'unixepoch', '+' || months || ' months')`;
  await sql`update subscription_orders set
      added_ms = (${monthsLater} - settled_at / 1000) * 1000,
      subscription_id = (
        select subscriptions.id from subscriptions join contracts on contracts.id = subscriptions.contract_id
        where subscriptions.phone = subscription_orders.phone and subscriptions.state = 'active'
          and subscriptions.package_id = subscription_orders.package_id
          and contracts.customer_id = subscription_orders.customer_id)
    from payments
    where payments.id = payment_id and payments.state = 'PAID' and subscription_id is null`.execute(db);
}

/** It gave an order in review a subscription that waited. The order stays in staff's queue, which decides it. */
const retireWaiting = (db: Kysely<unknown>) =>
  sql`update subscriptions set state = 'replaced' where state = 'waiting' and exists (
    select 1 from payments join subscription_orders as held on held.payment_id = payments.id
    where payments.subject = 'phone ' || subscriptions.phone and payments.state = 'REVIEW' and terms = ''
      and held.package_id = subscriptions.package_id
      and held.customer_id = (select customer_id from contracts where id = subscriptions.contract_id))`.execute(
    db,
  );

export async function up(db: Kysely<unknown>) {
  await fillStates(db);
  await closeSuperseded(db);
  await linkSubscriptions(db);
  await retireWaiting(db);
}
