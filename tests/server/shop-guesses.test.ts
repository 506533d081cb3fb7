import { expect, onTestFinished, test, vi } from 'vitest';
import { MINUTE } from '../../server/platform/clock';
import { callPath } from '../../src/contract/call';
import { activateGift } from '../../src/contract/shop-orders';
import { lastingDatabase, startApi, useApi } from './harness';
import { shopOn } from './shop-steps';

const api = useApi();
const { addProduct, addCode, cartOf } = shopOn(api);

test.each([
  ['in the cart', ({ apply }, code) => apply(code)],
  ['in an order', ({ cod }, code) => cod({ voucher_code: code })],
  ['as a gift', ({ me }, code) => me.post(callPath(activateGift, api.settings), { gift_code: code })],
])('after ten wrong codes %s, that customer waits even with a right one', async (_where, attempt) => {
  vi.setSystemTime(Date.now());
  onTestFinished(() => void vi.useRealTimers());
  const [product, code, taken] = [await addProduct(), await addCode(), await addCode({ type: 'promotion' })];
  const [cart, other] = [await cartOf(product), await cartOf(product)];
  await cart.apply(taken, 'promotion');
  const answers = await Promise.all(Array.from({ length: 12 }, (_, index) => attempt(cart, `SAI${index}`)));
  expect(answers.filter(({ msg }) => msg.includes('không tồn tại'))).toHaveLength(10);
  expect((await cart.apply(code)).msg).toContain('quá nhiều lần');
  expect((await cart.update()).detail.promotion_code).toBe(taken);
  expect((await other.apply(code)).status).toBe(1);

  vi.setSystemTime(Date.now() + 10 * MINUTE);
  const again = await cartOf(product, { customer: await api.session(cart.me.appToken) });
  expect((await again.apply(code)).status).toBe(1);
});

test('wrong codes count across instances and restarts, and a refusal keeps nothing else', async () => {
  const env = await lastingDatabase();
  const first = await startApi({ env });
  const me = await first.signIn();
  const path = callPath(activateGift, first.settings);
  const wrong = (server, key) =>
    server.post(path, { gift_code: 'SAI' }, { ...me.headers, 'Idempotency-Key': key });
  for (let index = 0; index < 9; index++) await wrong(first, `key-${index}`);
  await first.close();
  const second = await startApi({ env });
  onTestFinished(second.close);
  expect((await wrong(second, 'key-0')).msg).toContain('không tồn tại');
  expect((await wrong(second, 'key-1')).detail.reason).toBe('TOO_MANY_GUESSES');
  expect(await second.db.selectFrom('idempotency_keys').selectAll().execute()).toEqual([]);
});
