import type { Kysely } from 'kysely';
import { primary, references, required, unique } from '../database/columns';
import { tableWithId } from '../database/dialect';

async function addCatalogue({ schema }: Kysely<unknown>) {
  await schema
    .createTable('merchants')
    .addColumn('id', 'text', primary)
    .addColumn('name', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('shipping_fee', 'bigint', required)
    .execute();

  await schema
    .createTable('products')
    .addColumn('id', 'text', primary)
    .addColumn('merchant_id', 'text', references('merchants.id'))
    .addColumn('name', 'text', required)
    .addColumn('description', 'text', required)
    .addColumn('image', 'text', required)
    .addColumn('price', 'bigint', required)
    .addColumn('stock', 'bigint')
    .addColumn('category', 'text', required)
    .addColumn('collection', 'text', required)
    .addColumn('search_text', 'text', required)
    .addColumn('position', 'integer', required)
    .addColumn('on_sale', 'integer', required)
    .execute();
  await schema.createIndex('products_in_order').on('products').columns(['position', 'id']).execute();

  await schema
    .createTable('promotions')
    .addColumn('code', 'text', primary)
    .addColumn('type', 'text', required)
    .addColumn('title', 'text', required)
    .addColumn('percent', 'integer', required)
    .addColumn('amount', 'bigint', required)
    .addColumn('min_subtotal', 'bigint', required)
    .addColumn('merchant_id', 'text')
    .addColumn('customer_id', 'text')
    .addColumn('max_uses', 'integer')
    .addColumn('expires_at', 'bigint')
    .execute();
  await schema.createIndex('promotions_by_owner').on('promotions').column('customer_id').execute();
}

async function addOrders(db: Kysely<unknown>) {
  const { schema } = db;
  await tableWithId(db, 'shop_orders')
    .addColumn('code', 'text', unique)
    .addColumn('cart_id', 'text', required)
    .addColumn('customer_id', 'text', references('customers.id'))
    .addColumn('merchant_id', 'text', references('merchants.id'))
    .addColumn('payment_id', 'text', (column) => column.references('payments.id').unique())
    .addColumn('status', 'text', required)
    .addColumn('held_until', 'bigint', required)
    .addColumn('subtotal', 'bigint', required)
    .addColumn('shipping_fee', 'bigint', required)
    .addColumn('discount', 'bigint', required)
    .addColumn('total', 'bigint', required)
    .addColumn('promotion_code', 'text', required)
    .addColumn('voucher_code', 'text', required)
    .addColumn('referral_code', 'text', required)
    .addColumn('referrer_id', 'text', (column) => column.references('customers.id'))
    .addColumn('recipient', 'text')
    .addColumn('account', 'text', required)
    .addColumn('note', 'text', required)
    .addColumn('invoice', 'text')
    .addColumn('created_at', 'bigint', required)
    .execute();
  for (const column of ['customer_id', 'cart_id', 'held_until', 'promotion_code', 'voucher_code']) {
    await schema.createIndex(`shop_orders_by_${column}`).on('shop_orders').column(column).execute();
  }

  await tableWithId(db, 'shop_order_lines')
    .addColumn('order_code', 'text', references('shop_orders.code'))
    .addColumn('product_id', 'text', references('products.id'))
    .addColumn('name', 'text', required)
    .addColumn('price', 'bigint', required)
    .addColumn('quantity', 'integer', required)
    .execute();
  await schema.createIndex('shop_lines_by_order').on('shop_order_lines').column('order_code').execute();

  await schema
    .createTable('gifts')
    .addColumn('code', 'text', primary)
    .addColumn('title', 'text', required)
    .addColumn('order_code', 'text', (column) => column.references('shop_orders.code'))
    .addColumn('activated_by', 'text', (column) => column.references('customers.id'))
    .addColumn('activated_at', 'bigint')
    .execute();
  await schema.createIndex('gifts_by_order').on('gifts').column('order_code').execute();
}

export async function up(db: Kysely<unknown>) {
  await addCatalogue(db);

  await tableWithId(db, 'delivery_addresses')
    .addColumn('customer_id', 'text', references('customers.id'))
    .addColumn('fullname', 'text', required)
    .addColumn('phone', 'text', required)
    .addColumn('address', 'text', required)
    .execute();
  await db.schema
    .createIndex('addresses_by_customer')
    .on('delivery_addresses')
    .column('customer_id')
    .execute();

  await db.schema
    .createTable('carts')
    .addColumn('id', 'text', primary)
    .addColumn('customer_id', 'text', references('customers.id'))
    .addColumn('merchant_id', 'text', references('merchants.id'))
    .addColumn('items', 'text', required)
    .addColumn('promotion_code', 'text', required)
    .addColumn('voucher_code', 'text', required)
    .addUniqueConstraint('one_cart_a_merchant', ['customer_id', 'merchant_id'])
    .execute();

  await addOrders(db);
}
