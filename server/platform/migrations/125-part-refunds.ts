// A charge can be refunded in parts, each counted against its order's lines.
import { sql, type Kysely } from 'kysely';

const STATEMENTS = [
  'drop index one_refund_a_charge',
  `create unique index one_open_refund_a_charge on refunds (order_id, transaction_id) where state in ('due', 'sent')`,
  `create table refund_lines (order_id text not null references orders (id),
    refund_id text not null references refunds (id), position integer not null, quantity integer not null,
    amount bigint not null, primary key (refund_id, position))`,
  'create index refund_lines_by_order on refund_lines (order_id)',
  'alter table orders add column part_refunded bigint not null default 0',
  'alter table orders add column part_owed bigint not null default 0',
  'create index orders_owing on orders (id) where part_owed > 0',
];

export async function up(db: Kysely<unknown>) {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
}
