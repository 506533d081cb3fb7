import { expect, test } from 'vitest';
import { signLink } from '../../server/platform/auth/links';
import { fullestSlip } from '../../server/sandbox/samples/slips';
import { slipLink, slipLinkKind, storeSlip } from '../../server/features/slip/slips';
import { Slip } from '../../src/contract/slip';
import { slipPath } from '../support/paths';
import { useApi } from './harness';
import { shopOn } from './shop-steps';

const api = useApi();
const context = () => ({ ...api.services, now: Date.now() });
const tokenOf = (url) => url.split('token=')[1];
const open = (token, body = {}) =>
  api.post(slipPath(api.settings), body, { Authorization: `Bearer ${token}` });

test("the sandbox's link opens the fullest slip", async () => {
  const { url } = await api.post('/sandbox/link', { kind: 'slip' });
  expect(url).toMatch(/^\/billing\/DHMAU00000001\?token=/);
  const slip = Slip.create((await open(tokenOf(url))).detail);
  expect(slip).toEqual({ ...fullestSlip(0), t_create: slip.t_create });
});

test('a link opens its own order as last stored, and nothing once that is removed', async () => {
  const slip = { ...fullestSlip(0), order_id: 'A/1' };
  await storeSlip(context(), slip);
  await storeSlip(context(), { ...slip, order_id: 'B' });
  const url = await slipLink(context(), 'A/1');
  expect(url).toMatch(/^\/billing\/A%2F1\?/);
  await storeSlip(context(), { ...slip, cod_money: 0 });
  expect((await open(tokenOf(url), { order_id: 'B' })).detail).toMatchObject({
    order_id: 'A/1',
    cod_money: 0,
  });
  await api.db.deleteFrom('slips').where('order_id', '=', 'A/1').execute();
  expect(await open(tokenOf(url))).toMatchObject({ http: 200, status: 0 });
});

test.each([
  ['no token', async () => ''],
  ['an expired link', () => signLink(api.services, 'slip', 'DHMAU00000001', -60_000)],
  ["an incident's link", () => signLink(api.services, 'incident', 'DHMAU00000001', 60_000)],
  ["a customer's token", async () => (await api.signIn()).appToken],
])('%s opens no slip', async (_name, token) => {
  expect(await open(await token())).toMatchObject({ http: 401, status: 0 });
});

test('the link command can say why an order has no slip', async () => {
  const why = (code) => slipLinkKind.whyAbsent(code, context());
  const { addProduct, cartOf } = shopOn(api);
  const { open: place, find } = await cartOf(await addProduct());
  expect(await why((await find(await place())).id)).toContain('has not been paid');
  const [{ orderCode }] = (await (await api.signIn('active')).service('order_history')).detail;
  expect(await why(orderCode)).toContain('is a subscription');
  expect(await why('NOTHING')).toBeUndefined();
});

test("a discounted order's slip names its discount", async () => {
  const { addProduct, addCode, cartOf } = shopOn(api);
  const { cod, find } = await cartOf(await addProduct(), { quantity: 2, code: await addCode() });
  const { slip_url, total, shipping_fee } = await find((await cod()).detail.order_id);
  expect((await open(tokenOf(slip_url))).detail).toMatchObject({
    total_amount_finish: total,
    transport_fee: shipping_fee,
    discount: 10_000,
  });
});
