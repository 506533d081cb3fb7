import { sql, type ColumnDefinitionBuilder, type Kysely } from 'kysely';
import { required } from '../database/columns';

const startingAs = (value: string) => (column: ColumnDefinitionBuilder) => required(column).defaultTo(value);

async function addColumns({ schema }: Kysely<unknown>) {
  const payments = schema.alterTable('payments');
  await payments.addColumn('subject', 'text').execute();
  await payments.addColumn('terms', 'text', startingAs('')).execute();
  await payments.addColumn('state', 'text', startingAs('OPEN')).execute();
  await payments.addColumn('closed', 'text').execute();
  await payments.addColumn('extra_state', 'text').execute();

  const orders = schema.alterTable('subscription_orders');
  await orders.addColumn('subscription_id', 'bigint').execute();
  await orders.addColumn('added_ms', 'bigint').execute();
  await orders.addColumn('replaced_id', 'bigint').execute();

  const receipts = schema.alterTable('receipts');
  await receipts.addColumn('gateway', 'text', startingAs('webhook')).execute();
  await receipts.addColumn('attempt_id', 'text').execute();
  await receipts.addColumn('state', 'text', startingAs('REVIEW')).execute();
  await receipts.addColumn('delivered_at', 'bigint').execute();
}

/**
 * Money that was waiting for a person goes on waiting, unless the tables show that one has dealt with it: a shop order
 * is confirmed, or a subscription was retired before it started, which was the last step of a refund.
 */
async function fillStates(db: Kysely<unknown>) {
  await sql`update receipts set state = 'PAID', delivered_at = received_at
    where outcome = 'delivered' or outcome = 'review' and exists (
      select 1 from shop_orders where payment_id = receipts.payment_id and status = 'confirmed')`.execute(db);
  await sql`update receipts set state = 'REFUNDED' where outcome = 'review' and exists (
    select 1 from subscription_orders as orders join subscriptions on subscriptions.phone = orders.phone
    where payment_id = receipts.payment_id and expires_at is null
    group by orders.id having count(case when subscriptions.state = 'waiting' then 1 end) = 0)`.execute(db);
  await sql`update payments set
    subject = coalesce(
      (select 'phone ' || phone from subscription_orders where payment_id = payments.id),
      (select 'cart ' || cart_id from shop_orders where payment_id = payments.id)),
    state = case
      when status = 'PENDING' then 'OPEN'
      when status = 'FAIL' then 'FAILED'
      else coalesce(
        (select min(receipts.state) from receipts where payment_id = payments.id and outcome = 'review'),
        'PAID') end,
    extra_state = (
      select min(receipts.state) from receipts
      where payment_id = payments.id and outcome in ('paid_twice', 'wrong_amount'))`.execute(db);
}

/** A cancelled shop order was marked only by giving up its hold. */
async function closeSuperseded(db: Kysely<unknown>) {
  await sql`update payments set closed = case
      when exists (
        select 1 from payments as other
        where other.subject = payments.subject and other.state = 'PAID' and other.settled_at > payments.created_at
      ) then 'overtaken'
      when exists (
        select 1 from payments as other
        where other.subject = payments.subject and other.customer_id = payments.customer_id
          and (other.created_at, other.id) > (payments.created_at, payments.id)
      ) then 'replaced'
      when status = 'PENDING' and exists (
        select 1 from shop_orders where payment_id = payments.id and held_until = 0
      ) then 'cancelled' end
    where status != 'SUCCESS'`.execute(db);
}

export async function up(db: Kysely<unknown>) {
  const { schema } = db;
  await addColumns(db);
  await schema.dropIndex('payments_history').execute();
  await fillStates(db);
  await schema.createIndex('payments_by_subject').on('payments').columns(['subject', 'state']).execute();
  await closeSuperseded(db);
  await sql`create index receipts_in_review on receipts (received_at) where state = 'REVIEW'`.execute(db);
  await schema
    .createIndex('payments_history')
    .on('payments')
    .columns([
      'customer_id',
      'id',
      'amount',
      'status',
      'state',
      'closed',
      'extra_state',
      'created_at',
      'settled_at',
    ])
    .execute();
}
