import { describe, expect, test } from 'vitest';
import { answerBody } from '../../tools/api/shapes';
import { checkApi, neededCalls } from '../../tools/check-api/check-api';
import { plainReport, summarise } from '../../tools/check-api/report';
import { Trial } from '../../tools/check-api/trial';
import { checkSettings } from '../../tools/settings/check-settings';
import { useApi } from '../server/harness';
import { dump } from '../server/walk';
import { misnamed, requiredFields, sampleOf } from '../support/samples';

const PAGES = 'https://pages.example.com';
const { settings } = checkSettings({
  environments: { production: { domain: PAGES } },
  calls: {
    'purchase.getHistory': {
      path: '/v2/orders',
      answer: { detail: 'data', 'detail.paymentStatus': 'state_name' },
    },
    'purchase.checkContract': { request: { ObjId: 'contract' } },
  },
});
const api = useApi({ settings });
const real = (url, init) => api.app.request(url, init);
const json = (body, status = 200) => Response.json(body, { status });

async function run({ persona = 'active', ...more } = {}) {
  const { appToken } = await api.signIn(persona);
  const results = await checkApi({
    origin: 'http://localhost',
    appToken,
    settings,
    write: false,
    fetch: real,
    ...more,
  });
  const named = (outcome) => results.filter((result) => result.outcome === outcome).map(({ check }) => check);
  return { results, appToken, named, of: (check) => results.find((result) => result.check === check) };
}

/** Our server, with the answers to one `type_request` or path changed. */
const changing = (name, change) => async (url, init) => {
  const response = await real(url, init);
  if (!`${url} ${init.body}`.includes(name) || init.method !== 'POST') return response;
  const changed = change(await response.json(), init);
  return changed instanceof Response ? changed : json(changed, response.status);
};

const linkToken = async (kind) =>
  new URL((await api.post('/sandbox/link', { kind })).url, PAGES).searchParams.get('token');

test('our server passes, under the overrides of its settings', async () => {
  const passed = new Set();
  const links = { slipToken: await linkToken('slip'), incidentToken: await linkToken('incident') };
  for (const persona of ['active', 'new', 'contract', 'collaborator', 'shopper']) {
    const { named, results } = await run({ persona, write: true, pagesOrigin: PAGES, ...links });
    expect(results.filter(({ outcome }) => outcome === 'failed')).toEqual([]);
    for (const check of named('passed')) passed.add(check);
  }
  const reads = neededCalls
    .filter(({ call }) => !call.writes && !call.file && !call.optional)
    .map(({ name }) => name);
  expect(reads.filter((name) => !passed.has(name))).toEqual([
    'shop.checkReferral',
    'collaborator.getPhotoToken',
  ]);
  for (const check of [
    'CORS',
    'a false web token',
    'the refreshed token',
    'purchase: a repeated Idempotency-Key',
    'purchase.createStandaloneOrder',
    'purchase.createContractOrder',
    'legacy-purchase.createOrder',
    'shop.cancelOrder',
  ])
    expect(passed).toContain(check);
});

test('without --write it changes nothing, and every call is accounted for', async () => {
  const business = async () =>
    (({ payments, carts, shop_orders, idempotency_keys }) => ({
      payments,
      carts,
      shop_orders,
      idempotency_keys,
    }))(await dump(api.db));
  const { appToken: other } = await api.signIn('active');
  const before = await business();
  const results = await checkApi({
    origin: 'http://localhost',
    appToken: other,
    settings,
    write: false,
    fetch: real,
  });
  expect(await business()).toEqual(before);
  for (const { name, call } of neededCalls) {
    const { outcome } = results.find(({ check }) => check === name);
    if (call.writes) expect(outcome, name).toBe('untried');
  }
});

test('--only keeps to its area and the session', async () => {
  const { results } = await run({ only: 'purchase' });
  expect([...new Set(results.map(({ area }) => area))]).toEqual(['session', 'purchase']);
});

describe('names each required field of each call when it is broken', () => {
  test.each(neededCalls.filter(({ call }) => !call.file))('$name', async ({ call }) => {
    const sample = sampleOf(answerBody(call));
    const outcomeOf = async (body) => {
      const trial = new Trial({
        origin: '',
        settings: { ...settings, calls: undefined },
        fetch: async () => json(body),
      });
      await trial.try(call, {});
      return [...trial.results.values()][0];
    };
    expect((await outcomeOf(sample)).outcome).toBe('passed');
    for (const field of requiredFields(answerBody(call))) {
      const { outcome, findings, harm } = await outcomeOf(misnamed(sample, field));
      expect([outcome, ...findings.map((found) => found.field.replaceAll('[]', ''))]).toEqual([
        'failed',
        field,
      ]);
      expect(findings[0].came).toContain(`${field.split('.').pop()}_x`);
      expect(harm).toContain(call.purpose);
    }
  });
});

test.each([
  [
    'a renamed field, as the API spells it',
    '/v2/orders',
    (body) => misnamed(body, 'data.state_name'),
    'purchase.getHistory',
    'data[].state_name',
  ],
  [
    'plans under another name',
    'get_list_sa_services',
    (body) => misnamed(body, 'detail.SalesPolicyServices'),
    'purchase.listPackages',
    'detail[].SalesPolicyServices',
  ],
  [
    'an error page',
    'get_list_contracts',
    () => new Response('<html>', { status: 502 }),
    'purchase.listContracts',
    'HTTP status',
  ],
  [
    'a token error without its code',
    'get_info',
    (body) => (body.status === 1 ? body : { status: 0 }),
    'a false web token',
    'status',
  ],
  [
    'a refreshed token that does not work',
    '/refresh',
    (body) => ({ ...body, token: 'x' }),
    'the refreshed token',
    'token',
  ],
  [
    'an unpaid order called paid',
    'get_order_code',
    (body) => ({ ...body, detail: { payment_status: 'SUCCESS' } }),
    'purchase: an unpaid order’s status',
    'detail.payment_status',
  ],
  [
    'another total',
    'create_order',
    (body) => ({ ...body, detail: { ...body.detail, total_payment: 1 } }),
    'purchase: the payload’s total',
    'detail.total_payment',
  ],
  [
    'an ignored key',
    'create_order',
    (body) => ({ ...body, detail: { ...body.detail, order_id: String(Math.random()) } }),
    'purchase: a repeated Idempotency-Key',
    'detail.order_id',
  ],
])('it finds %s', async (_, name, change, check, field) => {
  const { of, results } = await run({ only: 'purchase', write: true, fetch: changing(name, change) });
  expect(of(check)).toMatchObject({ outcome: 'failed', findings: [{ field }], harm: expect.any(String) });
  expect(summarise(results).conforms).toBe(false);
});

test('it finds CORS that does not admit the pages, and leaves it untried without their origin', async () => {
  const { findings } = (await run({ only: 'session', pagesOrigin: 'https://other.example.com' })).of('CORS');
  expect(findings[0]).toMatchObject({ field: expect.stringContaining('Allow-Origin'), came: 'nothing' });
  expect((await run({ only: 'session' })).of('CORS').outcome).toBe('untried');
});

test('a refusal that a customer can earn is untried, not passed', async () => {
  const { of } = await run({ persona: 'new' });
  for (const check of [
    'purchase.getSubscription',
    'purchase.checkContract',
    'collaborator.getSummary',
    'slip.getSlip',
  ])
    expect(of(check).outcome, check).toBe('untried');
});

test('with no answer, sign-in fails and nothing passes', async () => {
  const { named } = await run({ fetch: () => Promise.reject(new TypeError('fetch failed')) });
  expect([named('failed'), named('passed')]).toEqual([['session.signIn'], []]);
});

test("a report holds no token and nothing of the customer's, even where the API repeats them", async () => {
  const echo = changing('get_list', (body, { headers }) => ({
    status: 0,
    msg: headers.Token,
    detail: body.detail,
  }));
  const { results } = await run({ write: true, fetch: echo });
  expect(plainReport(results)).toContain('FAILED   purchase.listContracts');
  expect(plainReport(results) + JSON.stringify(results)).not.toMatch(/eyJ|\b0\d{9}\b/);
});
