// Lines gain a unit and a VAT rate, and an invoice can be followed by adjustments.
import { sql, type Kysely } from 'kysely';
import { required } from '../database/columns';
import { tableWithId } from '../database/dialect';

const NEW_COLUMNS = {
  products: ['unit', 'vat_rate'],
  packages: ['unit', 'vat_rate'],
  order_lines: ['unit', 'vat_rate'],
  merchants: ['shipping_vat_rate'],
  orders: ['shipping_vat_rate'],
};

const STATEMENTS = [
  `insert into invoices (order_code, customer_id, kind, amount, state, number, requested_at)
    select order_code, customer_id, 'invoice', amount, state, number, requested_at from old_invoices order by id`,
  // Nothing says whether these were adjusted by hand, so all of them join the queue.
  `insert into invoices (order_code, customer_id, kind, amount, state, requested_at)
    select order_code, old.customer_id, 'adjustment', amount, 'requested',
      coalesce((select min(created_at) from refunds where order_id = orders.id), requested_at)
    from old_invoices as old join orders on code = order_code
    where old.state = 'issued' and reason = 'taken_back' order by old.id`,
  'drop table old_invoices',
  `create index invoices_to_issue on invoices (id) where state = 'requested'`,
  'create index invoices_by_order on invoices (order_code)',
  `create unique index one_invoice_an_order on invoices (order_code) where kind = 'invoice'`,
  // It is not unique, since staff have been able to give two orders one number.
  `create index invoices_by_spelling on invoices (ltrim(upper(number), '0'))`,
];

export async function up(db: Kysely<unknown>) {
  for (const [table, columns] of Object.entries(NEW_COLUMNS)) {
    for (const column of columns)
      await sql.raw(`alter table ${table} add column ${column} text not null default ''`).execute(db);
  }
  await db.schema.alterTable('invoices').renameTo('old_invoices').execute();
  await tableWithId(db, 'invoices')
    .addColumn('order_code', 'text', required)
    .addColumn('customer_id', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('amount', 'bigint', required)
    .addColumn('portions', 'text')
    .addColumn('state', 'text', required)
    .addColumn('number', 'text')
    .addColumn('requested_at', 'bigint', required)
    .execute();
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
}
