import { gunzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { readConfig } from '../../server/platform/config';
import { createLog, errorFields } from '../../server/platform/log';
import { defaultSettings } from '../../src/contract/default-settings';
import { miniAppPath, servicePath } from '../support/paths';
import { startApi, useApi } from './harness';
import { standalone } from './orders';

const SHOP = 'https://shop.example.com';
const environments = {
  ...defaultSettings.environments,
  production: { api: 'https://api.example.com', domain: SHOP },
};
const api = useApi({ settings: { ...defaultSettings, environments } });
const path = servicePath(defaultSettings);

test.each([
  ['{"type_request":', 400, 'JSON'],
  ['null', 400, 'định dạng'],
  ['{}', 400, 'type_request'],
  ['{"type_request":"constructor"}', 400, 'type_request'],
  ['{"type_request":"check_contract","data":{"ObjId":1.5}}', 400, 'ObjId'],
  [`{"type_request":"detail","data":${'['.repeat(9000)}${']'.repeat(9000)}}`, 400, 'không được hỗ trợ'],
  [' '.repeat(40_000), 413, '32 KB'],
])('bad body %# gets the envelope and a reason', async (body, http, words) => {
  const customer = await api.signIn();
  for (const length of [{}, { 'Content-Length': String(body.length) }]) {
    expect(await customer.post(path, body, length)).toEqual({
      http,
      status: 0,
      msg: expect.stringContaining(words),
    });
  }
});

test("only the environments' domains may call from another origin, and they can read refusals", async () => {
  const ask = async (method, Origin) =>
    (await api.app.request(path, { method, headers: { Origin } })).headers;
  expect((await ask('OPTIONS', SHOP)).get('Access-Control-Allow-Headers')).toMatch(/Token.*Idempotency-Key/);
  for (const method of ['POST', 'HEAD'])
    expect((await ask(method, SHOP)).get('Access-Control-Allow-Origin')).toBe(SHOP);
  expect((await ask('POST', SHOP)).get('Access-Control-Expose-Headers')).toBe('Date');
  expect((await ask('OPTIONS', 'https://other.example')).get('Access-Control-Allow-Origin')).toBeNull();
});

test('a long answer is compressed for a caller who takes that', async () => {
  const customer = await api.signIn();
  const headers = { ...customer.headers, 'Accept-Encoding': 'gzip, br' };
  const data = { provinceId: 1, districtId: 0 };
  const ask = (type_request) =>
    api.app.request(path, { method: 'POST', body: JSON.stringify({ type_request, data }), headers });
  const long = await ask('get_location_wards');
  expect(long.headers.get('Content-Encoding')).toBe('gzip');
  const plain = await customer.service('get_location_wards', data);
  expect(JSON.parse(gunzipSync(await long.arrayBuffer()).toString()).detail).toEqual(plain.detail);
  expect((await ask('detail')).headers.get('Content-Encoding')).toBeNull();
});

test('the log names the call, and holds no token or personal data', async () => {
  const customer = await api.signIn();
  await api.pay((await customer.service('create_sa_order', standalone(customer.phone))).detail.order_id);
  await customer.service(customer.phone);
  await api.get(`/billing/${customer.phone}?token=${customer.webToken}`);
  expect(api.logs).toContainEqual(
    expect.objectContaining({ route: path, action: 'create_sa_order', status: 200 }),
  );
  expect(JSON.stringify(api.logs)).not.toMatch(/eyJ|0900\d{6}|@|Khách|KH0/);
});

test('a logged fault leaves out the values that it quotes', () => {
  const write = vi.fn();
  createLog('warn', write)('error', 'failed', errorFields(new Error('bad input: "0912345678"\nnext')));
  expect(write.mock.calls).toEqual([[expect.stringMatching(/^\{.*bad input: ….*\}\n$/)]]);
});

describe('rate limits', () => {
  async function limited(env) {
    vi.setSystemTime(Date.now());
    const own = await startApi({ env });
    onTestFinished(() => (vi.useRealTimers(), own.close()));
    return own;
  }

  test('hold one customer back for the rest of the minute, and no other', async () => {
    const own = await limited({ RATE_LIMIT_CUSTOMER: '2' });
    const [eager, other] = [await own.signIn(), await own.signIn()];
    const statuses = [];
    for (const customer of [eager, eager, eager, other])
      statuses.push((await customer.service('detail')).http);
    expect(statuses).toEqual([200, 200, 429, 200]);
    vi.setSystemTime(Date.now() + 60_000);
    expect((await eager.service('detail')).http).toBe(200);
  });

  test("count a customer's calls with each kind of token apart", async () => {
    const own = await limited({ RATE_LIMIT_CUSTOMER: '3' });
    const { tracking, appToken, service } = await own.signIn();
    const statuses = async (count, send) => {
      const seen = [];
      while (seen.length < count) seen.push((await send()).http);
      return seen;
    };
    const report = [{ token: '', errors: [{ error_code: 'TIMEOUT', timestamp: 1, detail: '' }] }];
    const track = () => own.post(tracking.trackingErrorUrl, report, { Token: tracking.trackingHiToken });
    expect(await statuses(4, track)).toEqual([200, 200, 200, 429]);
    const ask = () =>
      own.post(miniAppPath(own.settings, 'get-permission'), {}, { Authorization: `Bearer ${appToken}` });
    expect(await statuses(3, ask)).toEqual([200, 200, 429]);
    expect((await service('detail')).http).toBe(200);
  });

  test('count by the address that our own proxy saw', async () => {
    const own = await limited({ RATE_LIMIT_ADDRESS: '1', TRUSTED_PROXIES: '1' });
    const from = (chain) => own.app.request(path, { method: 'POST', headers: { 'X-Forwarded-For': chain } });
    await from('192.0.2.1');
    const refused = await from('198.51.100.9, 192.0.2.1');
    expect([refused.status, refused.headers.get('Retry-After')]).toEqual([429, '60']);
    expect((await from('192.0.2.2')).status).toBe(401);
  });

  test.each([
    ['127.0.0.1', '', 401],
    ['::1', '', 401],
    ['::ffff:127.0.0.1', '', 401],
    ['127.0.0.1', '0', 429],
    ['192.0.2.7', '', 429],
    ['192.0.2.7', '1', 401],
  ])(
    'through %s with TRUSTED_PROXIES=%j, a second customer gets %i',
    async (remoteAddress, proxies, status) => {
      const own = await limited({ RATE_LIMIT_ADDRESS: '1', TRUSTED_PROXIES: proxies });
      const connection = { incoming: { socket: { remoteAddress } } };
      const from = async (chain) =>
        (await own.app.request(path, { method: 'POST', headers: { 'X-Forwarded-For': chain } }, connection))
          .status;
      await from('198.51.100.1');
      expect([await from('198.51.100.3, 198.51.100.1'), await from('198.51.100.2')]).toEqual([429, status]);
    },
  );

  test("never count other calls against a payment's notice", async () => {
    const own = await limited({ RATE_LIMIT_ADDRESS: '1' });
    expect([(await own.post(path)).http, (await own.post(path)).http]).toEqual([401, 429]);
    const notice = { order_id: 'unknown', transaction_id: 'T1', status: 'FAIL', amount: 1000 };
    expect((await own.webhook(notice)).http).not.toBe(429);
  });
});

test('readiness needs the database', async () => {
  expect(await api.get('/ready')).toMatchObject({ status: 1 });
  const quiet = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  onTestFinished(() => quiet.mockRestore());
  const own = await startApi();
  await own.close();
  expect([(await own.get('/ready')).status, (await own.get('/health')).status]).toEqual([0, 1]);
});

test.each([
  { PORT: 'eighty' },
  { ADDRESS_LEVELS: '4' },
  { DATABASE_URL: 'mysql://x' },
  { LOG_LEVEL: 'loud' },
])('%j is refused by name', (env) => expect(() => readConfig(env, false)).toThrow(Object.keys(env)[0]));
