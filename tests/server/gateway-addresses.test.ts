// Where payments and queries go, for each way of writing a gateway's address. No request leaves the process.
import { afterEach, expect, test, vi } from 'vitest';
import { connect } from '../../server/orders/gateways/connect';
import { readConfig } from '../../server/platform/config';

const VNPAY = { VNPAY_TMN_CODE: 'SAMPLE01', VNPAY_HASH_SECRET: 'a-sample-secret' };
const MOMO = { MOMO_PARTNER_CODE: 'MAU', MOMO_ACCESS_KEY: 'an-access-key', MOMO_SECRET_KEY: 'a-secret-key' };
const ATTEMPT = { id: 'TT1', amount: 123_000, opened_at: 0 };
const VISIT = { orderCode: 'DH1', returnUrl: 'https://example.com/return', customerAddress: '127.0.0.1' };

const TEST = 'https://sandbox.vnpayment.vn';
const [LIVE, MERCHANT] = ['https://pay.vnpay.vn', 'https://merchant.vnpay.vn'];
const API = '/merchant_webapi/api/transaction';

afterEach(() => vi.unstubAllGlobals());

async function queriedAt(gateway) {
  const fetch = vi.fn(async () => Response.json({}));
  vi.stubGlobal('fetch', fetch);
  await gateway.query(ATTEMPT).catch(() => undefined);
  return fetch.mock.calls.map(([url]) => url);
}

test.each([
  [TEST, '', `${TEST}/paymentv2/vpcpay.html`, TEST + API],
  [`${TEST}/paymentv2/vpcpay.html`, TEST + API, `${TEST}/paymentv2/vpcpay.html`, TEST + API],
  [`${LIVE}/vpcpay.html`, MERCHANT + API, `${LIVE}/vpcpay.html`, MERCHANT + API],
  [`${LIVE}/paymentv2/vpcpay.html`, MERCHANT, `${LIVE}/paymentv2/vpcpay.html`, MERCHANT + API],
])('VNPay at %s and %j is paid at %s and queried at %s', async (VNPAY_URL, VNPAY_API_URL, page, api) => {
  const gateway = connect('vnpay', { config: readConfig({ ...VNPAY, VNPAY_URL, VNPAY_API_URL }, true) });
  const { pay_url } = await gateway.start(ATTEMPT, VISIT);
  expect(pay_url.split('?')[0]).toBe(page);
  expect(await queriedAt(gateway)).toEqual([api]);
});

test.each(['', '/', '/v2/gateway/api', '/v2/gateway/api/', '/v2/gateway/api/create'])(
  "MoMo's address may end in %j",
  async (path) => {
    const config = readConfig({ ...MOMO, MOMO_URL: `https://payment.momo.vn${path}` }, true);
    expect(await queriedAt(connect('momo', { config }))).toEqual([
      'https://payment.momo.vn/v2/gateway/api/query',
    ]);
  },
);

test.each([
  [{ ...VNPAY, VNPAY_URL: LIVE, VNPAY_API_URL: MERCHANT }, 'Set VNPAY_URL to the whole address'],
  [{ ...VNPAY, VNPAY_URL: `${LIVE}/vpcpay.html` }, 'Set VNPAY_API_URL'],
  [{ ...VNPAY, VNPAY_URL: MERCHANT + API }, 'VNPAY_URL must be'],
  [{ ...VNPAY, VNPAY_URL: `${TEST}/paymentv2/vpcpay.html?vnp_Amount=1` }, 'VNPAY_URL must be'],
  [{ ...VNPAY, VNPAY_URL: TEST, VNPAY_API_URL: `${TEST}/merchant_webapi/merchant.html` }, `ends like ${API}`],
  [{ ...MOMO, MOMO_URL: 'https://payment.momo.vn/gw_payment/transactionProcessor' }, 'MOMO_URL must be'],
  [{ PUBLIC_URL: 'https://example.com/vpcpay.html' }, 'PUBLIC_URL must be an origin'],
])('%o is refused with the cause', (env, cause) => {
  expect(() => readConfig(env, true)).toThrow(cause);
});
