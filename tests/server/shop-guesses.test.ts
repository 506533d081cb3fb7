import { expect, onTestFinished, test, vi } from 'vitest';
import { MINUTE } from '../../server/platform/clock';
import { callPath } from '../../src/contract/call';
import { activateGift } from '../../src/contract/shop-orders';
import { useApi } from './harness';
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
