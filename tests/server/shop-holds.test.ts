import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SOLD, UNPAID } from '../../server/orders/order-rules';
import { readOffsetDays, writeOffsetDays } from '../../server/platform/clock';
import { useApi } from './harness';
import { loadFile } from './load-file';
import { paths, shopOn } from './shop-steps';

const api = useApi();
const { addProduct, addCode, cartOf, stockOf } = shopOn(api);
const passTwoHours = async () => writeOffsetDays(api.db, (await readOffsetDays(api.db)) + 1 / 12);
const several = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));
const accepted = (answers) => answers.filter(({ status }) => status === 1);
const outcomeOf = async (id) =>
  (await api.db.selectFrom('charges').select('outcome').where('order_id', '=', id).executeTakeFirst())
    .outcome;

describe('orders at the same moment', () => {
  test('twelve for the last three units sell three', async () => {
    const id = await addProduct({ stock: 3 });
    const carts = await several(12, () => cartOf(id));
    const orders = accepted(
      await several(12, (index) => (index % 2 ? carts[index].cod() : carts[index].order())),
    );
    expect(orders).toHaveLength(3);
    await Promise.all(orders.map(({ detail }) => detail.trans_id && api.pay(detail.trans_id)));
    expect(await stockOf(id)).toBe(0);
  });

  test('eight with a single-use code, at two merchants, use it once', async () => {
    const code = await addCode({ max_uses: 1 });
    const carts = await several(8, (index) =>
      index % 2 ? cartOf('pho-bo', { code }) : cartOf('vali-keo', { code, merchant_id: 'bach-hoa-mau' }),
    );
    expect(
      accepted(await several(8, (index) => (index < 4 ? carts[index].order() : carts[index].cod()))),
    ).toHaveLength(1);
  });

  test('one cart sent five times with no key is one order', async () => {
    const id = await addProduct({ stock: 9 });
    const { cod } = await cartOf(id);
    expect(accepted(await several(5, () => cod()))).toHaveLength(1);
    expect(await stockOf(id)).toBe(8);
  });

  test('an import of their catalogue neither fails them nor lets them oversell', async () => {
    const ids = ['a', 'b', 'c', 'd'];
    const load = (stock) =>
      loadFile(
        api,
        'products',
        ['product_id,name,price,merchant_id,merchant_name,stock']
          .concat(ids.map((id) => `${id},Hàng,10000,nhap,Quán,${stock}`))
          .join('\n'),
      );
    await load(100);
    const carts = await several(6, () => cartOf('a', { merchant_id: 'nhap' }));
    const items = ids.toReversed().map((product_id) => ({ product_id, quantity: 1 }));
    const orders = carts.map(({ cod }) => cod({ items, total: 40_000 }));
    await Promise.race(orders);
    await load(0);
    expect((await Promise.all(orders)).map(({ http }) => http)).toEqual(Array(6).fill(200));
    expect(await Promise.all(ids.map(stockOf))).toEqual([0, 0, 0, 0]);
  });

  test('one key is one payment', async () => {
    const { order } = await cartOf(await addProduct());
    const answers = await several(3, () => order({}, paths.order, { 'Idempotency-Key': 'same' }));
    expect(new Set(answers.map(({ detail }) => detail.order_id)).size).toBe(1);
  });
});

describe.each([
  ['the last unit', async () => [await addProduct({ stock: 1 })]],
  ['a single-use code', async () => [await addProduct(), { code: await addCode({ max_uses: 1 }) }]],
])('%s, held by an unpaid order', (_name, scarce) => {
  async function contest() {
    const [product, options] = await scarce();
    const [holder, rival] = [await cartOf(product, options), await cartOf(product, options)];
    return { holder, rival, id: await holder.open() };
  }

  test.each([
    ['the payment fails', (id) => api.pay(id, 'FAIL')],
    ['the hold lapses', passTwoHours],
    [
      'its customer cancels',
      async (id, { me, find }) => me.event(paths.order, 'cancel', { order_code: (await find(id)).id }),
    ],
  ])('comes free when %s; money that follows is kept for review', async (_when, free) => {
    const { holder, rival, id } = await contest();
    expect((await rival.cod()).status).toBe(0);
    await free(id, holder);
    expect((await holder.find(id)).status).toBe('CANCELLED');
    expect((await rival.cod()).status).toBe(1);
    await api.pay(id);
    expect([await outcomeOf(id), await holder.find(id)]).toMatchObject([
      'review',
      { status: 'REVIEW', slip_url: '' },
    ]);
  });

  test('is delivered for late money if nobody took it', async () => {
    const { holder, rival, id } = await contest();
    await api.pay(id, 'FAIL');
    await passTwoHours();
    await api.pay(id);
    expect((await holder.find(id)).status).toBe('CONFIRMED');
    expect((await rival.cod()).status).toBe(0);
  });

  test('passes to the next order from the same cart, and only one of the two is delivered', async () => {
    const { holder, id } = await contest();
    const next = await holder.open({ note: 'Giao buổi chiều' });
    await api.pay(id);
    await api.pay(next);
    expect([await outcomeOf(id), await outcomeOf(next)]).toEqual(['delivered', 'review']);
  });
});

test('a code stays spent when an import changes its type', async () => {
  const code = await addCode({ max_uses: 1 });
  await (await cartOf('pho-bo', { code })).cod();
  await loadFile(api, 'promotions', `code,type,title,amount\n${code},promotion,Mã mẫu,10000`);
  expect((await (await cartOf('pho-bo')).apply(code)).msg).toContain('hết lượt');
});

test('a cart ordered for cash is not delivered again when its abandoned payment arrives', async () => {
  const { open, cod } = await cartOf(await addProduct());
  const id = await open();
  await cod();
  await api.pay(id);
  expect(await outcomeOf(id)).toBe('review');
});

test('in any order of events, every unit is in stock or sold, and every payment has an outcome', async () => {
  const customers = await several(3, () => api.signIn('shopper'));
  const step = fc.tuple(
    fc.constantFrom('order', 'order', 'cod', 'pay', 'pay', 'fail', 'wait'),
    fc.nat(2),
    fc.nat(5),
  );
  const property = fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 12 }), async (steps) => {
    const [product, payments, paid] = [await addProduct({ stock: 3 }), [], new Set()];
    for (const [action, who, which] of steps) {
      const payment = payments[which % payments.length];
      if (action === 'wait') await passTwoHours();
      else if (action === 'order' || action === 'cod') {
        const cart = await cartOf(product, { customer: customers[who], quantity: 1 + (which % 2) });
        const { detail } = await cart[action]();
        if (detail.trans_id) payments.push(detail.trans_id);
      } else if (payment) {
        await api.pay(payment, action === 'pay' ? 'SUCCESS' : 'FAIL');
        if (action === 'pay') paid.add(payment);
      }
    }
    const orders = await api.db
      .selectFrom('orders')
      .innerJoin('order_lines', 'order_id', 'id')
      .select(['state', 'quantity', 'id'])
      .where('sku', '=', product)
      .execute();
    const sold = orders.reduce((sum, { state, quantity }) => sum + (SOLD.includes(state) ? quantity : 0), 0);
    expect(sold).toBeLessThanOrEqual(3);
    expect(await stockOf(product)).toBe(3 - sold);
    expect(orders.filter(({ id, state }) => paid.has(id) && UNPAID.includes(state))).toEqual([]);
  });
  await fc.assert(property, { seed: 7, numRuns: 15 });
});
