import { sql, type Kysely } from 'kysely';
import { required } from '../database/columns';
import { tableWithId } from '../database/dialect';

export async function up(db: Kysely<unknown>) {
  await tableWithId(db, 'outbox')
    .addColumn('message_id', 'text', required)
    .addColumn('channel', 'text', required)
    .addColumn('type', 'text', required)
    .addColumn('stream', 'text', required)
    .addColumn('customer_id', 'text', required)
    .addColumn('order_code', 'text')
    .addColumn('body', 'text', required)
    .addColumn('state', 'text', required)
    .addColumn('tries', 'integer', required)
    .addColumn('due_at', 'bigint', required)
    .addColumn('error', 'text')
    .addColumn('created_at', 'bigint', required)
    .addColumn('sent_at', 'bigint')
    .execute();
  await sql`create index outbox_due on outbox (channel, due_at, id) where state = 'pending'`.execute(db);
  await sql`create index outbox_streams on outbox (stream, id) where state = 'pending'`.execute(db);
  await sql`create index outbox_failures on outbox (id) where error is not null`.execute(db);
  await sql`create index outbox_by_customer on outbox (customer_id, id)`.execute(db);
}
