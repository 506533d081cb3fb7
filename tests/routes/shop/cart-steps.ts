import { ok, silence } from '../../support/fake-api';
import { openPage } from '../../support/open-page';

export const NO_OFFERS = ok({ items: [], has_more: false });
export const BOOK = ok({
  list_address: [{ id: 4, fullname: 'Khách Mẫu', phone: '0900000004', address: 'Số 4' }],
});
export const lines = (quantities) =>
  Object.entries(quantities).map(([product_id, quantity]) => ({ product_id, quantity }));

export const quoteOf = (items, more = {}) =>
  ok({
    ...{ order_id: 'GH1', kind: 'goods', subtotal: 30_000, shipping_fee: 0, discount: 0, total: 30_000 },
    items: items.map(({ product_id: id, quantity }) => ({
      id,
      name: id,
      price: 1000,
      available: 99,
      quantity,
    })),
    ...more,
  });
export const priced = (more?) => (call) => quoteOf(call.data.items, more);

export function store(merchant_id, quantities, more = {}) {
  localStorage.setItem('key', '0900000001');
  const cart = {
    merchant_id,
    name: `Quán ${merchant_id}`,
    order_id: 'GH1',
    items: lines(quantities),
    ...more,
  };
  localStorage.setItem(`item_cart_${merchant_id}`, JSON.stringify(cart));
}
export const stored = (merchant_id) => JSON.parse(localStorage.getItem(`item_cart_${merchant_id}`));
export const openCart = (answers = {}) =>
  openPage({
    path: '/shop/cart',
    answers: { update: priced(), get: BOOK, create: silence, 'get-my-promotion-list': NO_OFFERS, ...answers },
  });

export async function closeWebView() {
  (await import('../../../src/shell/leave')).goHome();
  sessionStorage.clear();
}
