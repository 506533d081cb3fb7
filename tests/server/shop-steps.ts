import { randomUUID } from 'node:crypto';
import { defaultSettings } from '../../src/contract/default-settings';
import { shopPaths } from '../support/paths';

export const paths = shopPaths(defaultSettings);

/** Shop calls on an API from `useApi`. Each test makes products and codes that no other shares. */
export function shopOn(api) {
  async function addProduct(fields = {}) {
    const product = {
      ...{ id: randomUUID(), merchant_id: 'quan-mau', name: 'Hàng mẫu', price: 100_000, stock: null },
      ...{
        description: '',
        image: '',
        category: '',
        collection: '',
        search_text: '',
        position: 99,
        on_sale: 1,
      },
      ...fields,
    };
    await api.db.insertInto('products').values(product).execute();
    return product.id;
  }
  async function addCode(fields = {}) {
    const code = randomUUID().replaceAll('-', '').toUpperCase();
    const usual = { code, type: 'voucher', title: 'Mã mẫu', percent: 100, amount: 10_000, min_subtotal: 0 };
    await api.db
      .insertInto('promotions')
      .values({ ...usual, ...fields })
      .execute();
    return code;
  }

  /** A customer with an address and a priced cart. */
  async function cartOf(
    product_id,
    { quantity = 1, code = '', merchant_id = 'quan-mau', customer = undefined } = {},
  ) {
    const me = customer ?? (await api.signIn('shopper'));
    const items = [{ product_id, quantity }];
    const [address] = (await me.event(paths.addresses, 'get')).detail.list_address;
    const update = (more = {}) => me.event(paths.cart, 'update', { merchant_id, items, ...more });
    let quote = (await update()).detail;
    const apply = (promotion_code, type_promotion = 'voucher') =>
      me.post(paths.promotion, { order_id: quote.order_id, promotion_code, type_promotion });
    if (code) quote = (await apply(code)).detail;
    const request = (more) => ({ ...quote, items, address_id: address.id, new_payment: true, ...more });
    const order = (more = {}, path = paths.order, headers = {}) =>
      me.event(path, 'create', request(more), headers);
    return {
      ...{ me, quote, update, apply, order },
      cod: (more = {}) => me.post(paths.cod, request(more)),
      /** Places an order to be paid in the app, and gives its payment's id. */
      open: async (more = {}, path = paths.order) => (await order(more, path)).detail.order_id,
      async find(order_id_payment) {
        const { orderCode } = (await me.event(paths.order, 'get_order_code', { order_id_payment })).detail;
        return (await me.event(paths.order, 'get', { order_code: orderCode })).detail;
      },
    };
  }

  const stockOf = async (id) =>
    (await api.db.selectFrom('products').select('stock').where('id', '=', id).executeTakeFirst()).stock;
  return { addProduct, addCode, cartOf, stockOf };
}
