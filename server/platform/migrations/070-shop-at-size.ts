import { sql, type Kysely } from 'kysely';
import { primary, required } from '../database/columns';
import { createTrigger } from '../database/dialect';

/** The database keeps the count, so that it stays true while an older release confirms orders too. */
async function countCodeUses(db: Kysely<unknown>) {
  await db.schema
    .createTable('code_uses')
    .addColumn('code', 'text', primary)
    .addColumn('uses', 'bigint', required)
    .execute();
  const count = `insert into code_uses
    select code, case when new.status = 'confirmed' then 1 else -1 end
    from (select new.promotion_code as code union select new.voucher_code) as codes where code != '' order by code
    on conflict (code) do update set uses = code_uses.uses + excluded.uses`;
  const event = `after update of status on shop_orders for each row
    when ((old.status = 'confirmed') != (new.status = 'confirmed'))`;
  await createTrigger(db, 'count_code_uses', event, count);
  await sql`insert into code_uses select code, count(*) from (
      select id, promotion_code as code from shop_orders where status = 'confirmed' and promotion_code != ''
      union select id, voucher_code from shop_orders where status = 'confirmed' and voucher_code != ''
    ) as uses group by code`.execute(db);
}

export async function up(db: Kysely<unknown>) {
  const { schema } = db;
  await countCodeUses(db);
  // These lead a query through every use of a popular code, where the customer's few orders would do.
  await schema.dropIndex('shop_orders_by_promotion_code').execute();
  await schema.dropIndex('shop_orders_by_voucher_code').execute();

  await schema.dropIndex('promotions_by_owner').execute();
  await schema.createIndex('promotions_by_owner').on('promotions').columns(['customer_id', 'type']).execute();
  for (const column of ['merchant_id', 'category', 'collection']) {
    await schema
      .createIndex(`products_by_${column}`)
      .on('products')
      .columns([column, 'position', 'id'])
      .execute();
  }
}
