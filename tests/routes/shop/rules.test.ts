import { describe, expect, test } from 'vitest';
import { afterOrder, obstacleToAdding, withQuantity } from '../../../routes/shop/cart/cart-rules';
import { isReady, OrderForm, orderRequest } from '../../../routes/shop/cart/order-form';

const cart = (quantities, order_id = 'GH1') => ({
  merchant_id: 'm',
  name: 'Quán Mẫu',
  order_id,
  items: Object.entries(quantities).map(([product_id, quantity]) => ({ product_id, quantity })),
});

describe('a cart', () => {
  test.each([
    ['a', 3, { a: 3, b: 2 }],
    ['a', 0, { b: 2 }],
    ['c', 1, { a: 1, b: 2, c: 1 }],
    ['c', 0, { a: 1, b: 2 }],
  ])('sets %s to %i in place', (id, quantity, after) => {
    expect(withQuantity(cart({ a: 1, b: 2 }), id, quantity)).toEqual(cart(after));
  });

  test('takes no more than is available, and fifty kinds at most', () => {
    const full = cart(Object.fromEntries(Array.from({ length: 50 }, (_, index) => [`p${index}`, 1])));
    expect(obstacleToAdding(full, { id: 'p0', available: 2 })).toBeUndefined();
    expect(obstacleToAdding(full, { id: 'p0', available: 1 })).toContain('tối đa 1');
    expect(obstacleToAdding(full, { id: 'new', available: 9 })).toContain('50 loại');
  });

  test('keeps what was added after its order, however often that is reported', () => {
    const ordered = cart({ a: 1, b: 2, gone: 1 });
    const left = afterOrder(cart({ a: 3, b: 1, c: 1 }), ordered);
    expect(left).toEqual(cart({ a: 2, c: 1 }, ''));
    expect(afterOrder(left, ordered)).toEqual(left);
  });
});

describe('the order form', () => {
  const invoice = { company: 'Mẫu', tax_code: '0100000000', address: 'Số 1', email: 'a@example.com' };

  test.each([
    ['goods', {}, false],
    ['goods', { address_id: 1 }, true],
    ['goods', { address_id: 1, note: 'a'.repeat(257) }, false],
    ['game', { account: ' ' }, false],
    ['game', { account: 'mau' }, true],
    ['tv', { tax_code: '1' }, true],
    ['tv', { ...invoice, wantsInvoice: true }, true],
    ['tv', { ...invoice, wantsInvoice: true, tax_code: '1' }, false],
  ])('for %s with %j is ready: %s', (kind, fields, ready) => {
    expect(isReady(OrderForm.create(fields), kind)).toBe(ready);
  });

  test('sends nothing that it hides', () => {
    const form = OrderForm.create({ ...invoice, address_id: 1, note: 'Gọi trước', account: 'mau' });
    const request = orderRequest({ kind: 'tv', items: [] }, form, true);
    expect(request).toMatchObject({ address_id: undefined, note: '', account: '', invoice: undefined });
  });
});
