import { randomUUID } from 'node:crypto';
import { notificationsPath } from '../support/paths';
import { payThrough } from './gateway-steps';
import { shopOn } from './shop-steps';

/**
 * A sold order of 355.000đ: three units at 100.000đ and one at 50.000đ, less 10.000đ, and 15.000đ of shipping. Each
 * product had ten in stock.
 */
export async function saleOn(api, { gateway, refund = undefined, goods = [{}, {}], ...more }) {
  const { addProduct, addCode, cartOf } = shopOn(api);
  const names = [randomUUID(), randomUUID()];
  const products = [
    await addProduct({ name: names[0], stock: 10, ...goods[0] }),
    await addProduct({ name: names[1], stock: 10, price: 50_000, ...goods[1] }),
  ];
  const items = products.map((product_id, index) => ({ product_id, quantity: index ? 1 : 3 }));
  const { me, quote, update, apply, cod, open, find } = await cartOf(products[0]);
  await update({ items, order_id: quote.order_id });
  const request = { ...(await apply(await addCode())).detail, items, ...more };
  const id = gateway === 'cash' ? (await cod(request)).detail.order_id : await open(request);
  if (gateway !== 'cash') await payThrough(api, me, id, gateway, refund && { refund });
  return { me, id, code: (await find(id)).id, names, products };
}

/** The data of an order's events of one type, oldest first. */
export async function eventsAbout(api, order_code, type) {
  const events = api.db
    .selectFrom('outbox')
    .select('body')
    .where((eb) => eb.and({ order_code, type }));
  return (await events.orderBy('id').execute()).map(({ body }) => JSON.parse(body).data);
}

/** Newest first. */
export const noticesOf = async (api, customer) =>
  (await customer.event(notificationsPath(api.settings), 'get_list')).detail.items.map(
    ({ title, body }) => `${title}: ${body}`,
  );
