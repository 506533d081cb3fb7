import { sql, type Kysely } from 'kysely';
import { primary, references, required } from '../database/columns';
import { tableWithId } from '../database/dialect';

export async function up(db: Kysely<unknown>) {
  const { schema } = db;
  await schema
    .createTable('attempts')
    .addColumn('id', 'text', primary)
    .addColumn('payment_id', 'text', references('payments.id'))
    .addColumn('gateway', 'text', required)
    .addColumn('amount', 'bigint', required)
    .addColumn('state', 'text', required)
    .addColumn('created_at', 'bigint', required)
    .addColumn('opened_at', 'bigint', required)
    .addColumn('expires_at', 'bigint', required)
    .addColumn('settled_at', 'bigint')
    .addColumn('tries', 'integer', required)
    .addColumn('due_at', 'bigint')
    .execute();

  // No references in these two: the plain webhook can bring money for an order that we do not know.
  await tableWithId(db, 'notices')
    .addColumn('payment_id', 'text', required)
    .addColumn('attempt_id', 'text')
    .addColumn('gateway', 'text', required)
    .addColumn('source', 'text', required)
    .addColumn('transaction_id', 'text', required)
    .addColumn('amount', 'bigint', required)
    .addColumn('outcome', 'text', required)
    .addColumn('received_at', 'bigint', required)
    .execute();

  await schema
    .createTable('refunds')
    .addColumn('id', 'text', primary)
    .addColumn('payment_id', 'text', required)
    .addColumn('transaction_id', 'text', required)
    .addColumn('gateway', 'text', required)
    .addColumn('amount', 'bigint', required)
    .addColumn('state', 'text', required)
    .addColumn('reason', 'text', required)
    .addColumn('ordered_by', 'text')
    .addColumn('created_at', 'bigint', required)
    .addColumn('settled_at', 'bigint')
    .addColumn('tries', 'integer', required)
    .addColumn('due_at', 'bigint')
    .execute();
  await sql`create unique index one_refund_a_charge on refunds (payment_id, transaction_id)
    where state != 'refused'`.execute(db);

  for (const table of ['attempts', 'notices', 'refunds']) {
    await schema.createIndex(`${table}_by_payment`).on(table).column('payment_id').execute();
  }
  for (const table of ['attempts', 'refunds']) {
    await schema
      .createIndex(`${table}_due`)
      .on(table)
      .columns(['gateway', 'due_at'])
      .where('due_at', 'is not', null)
      .execute();
  }
}
