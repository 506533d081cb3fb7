import { expect, onTestFinished, test, vi } from 'vitest';
import { DAY } from '../../server/platform/clock';
import { useApi } from './harness';

const api = useApi();

const segmentation = {
  type: 'click',
  target_type: 'apptoweb',
  target_id: 'web/home/',
  session_id: 's',
  external_id: 'home',
  id: '1',
};
const event = { key: 'action', customer_id: 'somebody else', segmentation };
const error = { error_code: 'TIMEOUT', timestamp: 1, detail: 'detail' };

const send = ({ tracking }, address, body) =>
  api.post(tracking[address], body, { Token: tracking.trackingHiToken });
const entries = async ({ customerId }) =>
  (await api.get(`/sandbox/telemetry?customerId=${customerId}`)).entries;

test("events and errors are kept under the token's customer, without the credential or extra fields", async () => {
  const [customer, other] = [await api.signIn(), await api.signIn()];
  await send(customer, 'trackingUserUrl', [{ ...event, phone: customer.phone }]);
  await send(customer, 'trackingErrorUrl', [{ token: customer.tracking.trackingHiToken, errors: [error] }]);
  expect((await entries(customer)).map(({ kind, body }) => [kind, body])).toEqual([
    ['error', error],
    ['event', { ...event, customer_id: customer.customerId }],
  ]);
  expect(await entries(other)).toEqual([]);
});

test.each([[[]], [[{}]], [Array(51).fill(event)]])('a bad batch is refused whole', async (batch) => {
  const customer = await api.signIn();
  expect((await send(customer, 'trackingUserUrl', batch)).http).toBe(400);
  expect(await entries(customer)).toEqual([]);
});

test('entries go after 30 days', async () => {
  const customer = await api.signIn();
  await send(customer, 'trackingUserUrl', [event]);
  vi.setSystemTime(Date.now() + 31 * DAY);
  onTestFinished(() => void vi.useRealTimers());
  const later = await api.signIn();
  await send(later, 'trackingUserUrl', [event]);
  await api.work('retention');
  expect(await entries(customer)).toEqual([]);
  expect(await entries(later)).toHaveLength(1);
});

test('a customer stores at most 1,000 entries an hour, and holds no other back', async () => {
  const customer = await api.signIn();
  const batch = async () => (await send(customer, 'trackingUserUrl', Array(50).fill(event))).http;
  for (let count = 0; count < 20; count++) expect(await batch()).toBe(200);
  expect(await batch()).toBe(429);
  expect((await send(await api.signIn(), 'trackingUserUrl', [event])).http).toBe(200);
});
