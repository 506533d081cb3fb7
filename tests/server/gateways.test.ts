import { afterEach, describe, expect, onTestFinished, test } from 'vitest';
import { readConfig } from '../../server/platform/config';
import { STAND_INS } from '../../server/platform/gateway-accounts';
import { signMessage } from '../../server/orders/gateways/momo-wire';
import { signQuery } from '../../server/orders/gateways/vnpay-wire';
import { GATEWAYS } from '../../src/contract/gateways';
import { JOBS, noticeOf, PAYMENTS, payThrough, press, start, started, unsettledOf } from './gateway-steps';
import { startApi, useApi } from './harness';
import { chargesOf, eventsOf, passMinutes, place, standalone, standing, stateOf } from './orders';

const api = useApi();
afterEach(() => api.post('/sandbox/clock', { reset: true }));

const LOST = { notice: 'lost' };
const attemptsOf = (id) => api.db.selectFrom('attempts').selectAll().where('order_id', '=', id).execute();

async function after(minutes) {
  await passMinutes(api, minutes);
  await api.work(...JOBS);
}

/** VNPay's `RspCode`, or the HTTP status that MoMo gets. */
async function notify(returnUrl, gateway) {
  const response = await api.app.request(...noticeOf(returnUrl, gateway));
  return gateway === 'vnpay' ? (await response.json()).RspCode : response.status;
}

/** The same result with some fields changed, signed by the gateway again. */
function resigned(returnUrl, gateway, change) {
  const fields = { ...Object.fromEntries(new URL(returnUrl).searchParams), ...change };
  const query =
    gateway === 'vnpay'
      ? signQuery(STAND_INS.vnpay.secret, fields)
      : new URLSearchParams(signMessage(STAND_INS.momo, 'notice', fields));
  return `http://localhost/?${query}`;
}

describe.each(GATEWAYS)('%s', (gateway) => {
  const answers = (vnpay, momo) => (gateway === 'vnpay' ? vnpay : momo);

  test('takes a payment from its start to one activation, however often it tells of it', async () => {
    const { customer, id, url } = await started(api, gateway);
    expect(await stateOf(customer, id)).toBe('PROCESSING');
    expect(await (await api.app.request(url)).text()).toContain('150.000đ');
    const back = await press(api, url, LOST);
    const told = await Promise.all([notify(back, gateway), notify(back, gateway), notify(back, gateway)]);
    expect(told.sort()).toEqual(answers(['00', '02', '02'], [204, 204, 204]));
    expect(await chargesOf(api, id)).toMatchObject([{ gateway, state: 'PAID', amount: 150_000 }]);
    expect(await eventsOf(api, customer)).toEqual(['subscription.activated']);
    expect((await start(api, customer, id, gateway)).detail).toEqual({
      reason: 'NOT_PAYABLE',
      state: 'PAID',
    });
  });

  test('changes nothing for a forged or unreadable notice, and warns of each', async () => {
    const { customer, id, url } = await started(api, gateway);
    const back = await press(api, url, { ...LOST, outcome: 'decline' });
    api.logs.length = 0;
    const success = answers({ vnp_ResponseCode: '00', vnp_TransactionStatus: '00' }, { resultCode: 0 });
    const told = [];
    for (const address of [
      back.replace(/(ResponseCode|resultCode)=\d+/, answers('$1=00', '$1=0')),
      'http://localhost/?%E0=%00',
      // The payment's own address, which the customer holds.
      url,
      resigned(back, gateway, { ...success, vnp_TmnCode: 'ANOTHER1', partnerCode: 'ANOTHER' }),
    ])
      told.push(await notify(address, gateway));
    expect(told).toEqual(Array(4).fill(answers('97', 400)));
    expect(api.logs.filter(({ level }) => level === 'warn')).toHaveLength(4);
    expect([await stateOf(customer, id), await chargesOf(api, id)]).toEqual(['PROCESSING', []]);
  });

  test('has its signed notice of another amount stored, and put before staff if no query bears it out', async () => {
    const { id, url } = await started(api, gateway);
    const back = await press(api, url, { ...LOST, outcome: 'decline' });
    const success = { vnp_ResponseCode: '00', vnp_TransactionStatus: '00', resultCode: 0 };
    const told = await notify(
      resigned(back, gateway, { ...success, vnp_Amount: 100_000, amount: 1000 }),
      gateway,
    );
    expect([told, await chargesOf(api, id)]).toEqual([answers('04', 204), []]);
    const notices = await api.db.selectFrom('notices').selectAll().where('order_id', '=', id).execute();
    expect(notices).toMatchObject([{ amount: 1000, outcome: 'unconfirmed' }]);
    await after(16);
    expect(await unsettledOf(api, id)).toMatchObject([{ reason: 'reported_paid', amount: 1000 }]);
  });

  test.each([
    ['cancel', 'OPEN'],
    ['decline', 'FAILED'],
  ])('after a %s the order is %s, and is paid under a new reference', async (outcome, state) => {
    const { customer, id, url } = await started(api, gateway);
    await press(api, url, { outcome });
    const { abandoned = false, ...rest } = await standing(customer, id);
    expect([rest.state, abandoned]).toEqual([state, outcome === 'cancel']);
    await payThrough(api, customer, id, gateway);
    expect(await stateOf(customer, id)).toBe('PAID');
    expect((await attemptsOf(id)).filter((attempt) => attempt.state === 'paid')).toHaveLength(1);
    expect(await attemptsOf(id)).toHaveLength(2);
  });

  test('is asked about a payment whose notice was lost, though its customer never returns', async () => {
    const { id, url } = await started(api, gateway);
    await press(api, url, LOST);
    await after(answers(20.1, 0.2));
    expect(await chargesOf(api, id)).toMatchObject([{ state: 'PAID' }]);
  });

  test.each(['return page', 'app'])(
    'finds a lost notice at once when a slow payer is back in the %s',
    async (where) => {
      const { customer, id, url } = await started(api, gateway);
      for (const minutes of [0.2, 0.5, 1, 1]) await after(minutes);
      const back = await press(api, url, LOST);
      await (where === 'app' ? stateOf(customer, id) : api.app.request(back));
      await after(0);
      expect(await chargesOf(api, id)).toMatchObject([{ state: 'PAID' }]);
    },
  );

  test('is asked about earlier attempts before a new one, also those of a replaced order', async () => {
    const { customer, id, url } = await started(api, gateway);
    await press(api, url, LOST);
    const next = await place(customer, standalone(customer.phone, { registration_mail: 'moi@example.com' }));
    expect(await start(api, customer, next, 'vnpay')).toMatchObject({
      msg: expect.stringContaining('xem lịch sử giao dịch'),
      detail: { reason: 'NOT_PAYABLE', state: 'EXPIRED' },
    });
    expect([await stateOf(customer, id), await attemptsOf(next)]).toEqual(['PAID', []]);
  });

  test('is asked with back-off about an unpaid attempt until it has run out, and once more a day later', async () => {
    const { customer, id, url } = await started(api, gateway);
    for (let minute = 1; minute <= 19; minute++) await after(1);
    expect(await stateOf(customer, id)).toBe('PROCESSING');
    await after(1.1);
    expect(await stateOf(customer, id)).toBe('OPEN');
    expect((await attemptsOf(id))[0].tries).toBeLessThan(9);
    await press(api, url, LOST);
    await after(24 * 60);
    expect(await stateOf(customer, id)).toBe('PAID');
  });

  test('is asked at once when the customer returns from an attempt that had been given up', async () => {
    const { customer, id, url } = await started(api, gateway);
    await after(21);
    await after(5);
    expect(await stateOf(customer, id)).toBe('OPEN');
    await api.app.request(await press(api, url, LOST));
    await after(0);
    expect(await stateOf(customer, id)).toBe('PAID');
  });

  test('sends the customer to a page that is the same for any result, and settles nothing', async () => {
    const [paid, declined] = [await started(api, gateway), await started(api, gateway)];
    const pageAt = async (address) => (await api.app.request(address)).text();
    const page = await pageAt(await press(api, paid.url, LOST));
    expect(page).toContain('quay lại ứng dụng');
    expect(await pageAt(await press(api, declined.url, { outcome: 'decline' }))).toBe(page);
    expect(await pageAt(`${PAYMENTS}/return?orderId=%00<b>`)).toBe(page);
    expect(await stateOf(paid.customer, paid.id)).toBe('PROCESSING');
    await after(0);
    expect(await stateOf(paid.customer, paid.id)).toBe('PAID');
  });

  test('gets back a second payment, made on a page that was left open', async () => {
    const { customer, id, url } = await started(api, gateway);
    await payThrough(api, customer, id, answers('momo', 'vnpay'));
    await press(api, url);
    expect(await standing(customer, id)).toMatchObject({ state: 'PAID', extraPayment: 'REFUNDING' });
    await after(0);
    expect(await standing(customer, id)).toMatchObject({ state: 'PAID', extraPayment: 'REFUNDED' });
    expect(await eventsOf(api, customer)).toEqual(['subscription.activated', 'refund.completed']);
  });
});

describe('starting a payment', () => {
  test('waits while the bank is confirming an earlier one', async () => {
    const { customer, id, url } = await started(api, 'momo');
    await press(api, url, { ...LOST, delayMs: '600000' });
    expect((await start(api, customer, id, 'vnpay')).detail.reason).toBe('EARLIER_ATTEMPT');
  });

  test("is refused for another customer's order, a lapsed one, an unknown gateway and an eleventh attempt", async () => {
    const { customer, id } = await started(api, 'vnpay');
    expect(await start(api, await api.signIn(), id, 'vnpay')).toEqual(
      await start(api, customer, 'PAY0', 'vnpay'),
    );
    expect((await start(api, customer, id, 'cash')).http).toBe(400);
    for (let count = 2; count <= 10; count++)
      expect((await start(api, customer, id, 'vnpay')).status).toBe(1);
    expect((await start(api, customer, id, 'vnpay')).detail.reason).toBe('TOO_MANY_ATTEMPTS');
    await after(60);
    expect((await start(api, customer, id, 'vnpay')).detail).toEqual({
      reason: 'NOT_PAYABLE',
      state: 'EXPIRED',
    });
  });

  test('gives the gateway PUBLIC_URL to return to', async () => {
    const other = await startApi({ env: { PUBLIC_URL: 'https://pay.example.com/' } });
    onTestFinished(other.close);
    const { url } = await started(other, 'vnpay');
    expect(new URL(url).searchParams.get('vnp_ReturnUrl')).toBe(`https://pay.example.com${PAYMENTS}/return`);
  });
});

test('production has no stand-in, and takes no notice that one signed', async () => {
  const back = await press(api, (await started(api, 'vnpay')).url, LOST);
  const live = await startApi({ production: true });
  onTestFinished(live.close);
  expect((await live.app.request(...noticeOf(back, 'vnpay'))).status).toBe(404);
  expect((await live.post('/v2/gateway/api/create')).http).toBe(404);
});

test.each([
  [{ VNPAY_TMN_CODE: 'SAMPLE01' }, 'VNPAY_URL and VNPAY_HASH_SECRET must be set too'],
  [
    { VNPAY_TMN_CODE: 'A', VNPAY_HASH_SECRET: 'B', VNPAY_URL: 'https://a.example/pay' },
    'VNPAY_URL must be an origin',
  ],
  [{ PUBLIC_URL: 'pay.example.com' }, 'PUBLIC_URL must be an origin'],
])('the settings %o are refused at start', (env, message) => {
  expect(() => readConfig(env, true)).toThrow(message);
});
