import { EventEmitter, once } from 'node:events';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { deliverHeld, recordRefund } from '../../server/orders/staff-actions';
import { GATEWAYS } from '../../src/contract/gateways';
import { JOBS, noticeOf, press, start, started, twiceAtOnce } from './gateway-steps';
import { startApi } from './harness';
import { eventsOf, passMinutes, place, standalone, standing, stateOf } from './orders';
import { remoteGateways } from './remote-gateways';

const api = {};
let bank;
beforeAll(async () => {
  bank = await remoteGateways();
  Object.assign(api, await startApi({ env: bank.env }));
});
afterEach(async () => {
  bank.meddle = (_call, answer) => answer();
  await after(60);
  await after(60);
  bank.calls.length = 0;
});
afterAll(() => Promise.all([api.close(), bank.close()]));

const sentRefunds = () => bank.calls.filter(({ name }) => name === 'refund');

async function after(minutes) {
  await Promise.all([passMinutes(api, minutes), passMinutes(bank, minutes)]);
  await api.work(...JOBS);
}

async function payAt(url, gateway, choice = {}) {
  await api.app.request(...noticeOf(await press(bank, url, { notice: 'lost', ...choice }), gateway));
}

/** An order whose money comes after another was delivered for its phone. */
async function overtaken(gateway, choice = {}) {
  const { customer, id, url } = await started(api, gateway);
  await api.pay(await place(customer, standalone(customer.phone, { registration_mail: 'moi@example.com' })));
  await payAt(url, gateway, choice);
  return { customer, id, state: () => stateOf(customer, id) };
}

describe.each(GATEWAYS)('money that %s took and cannot be delivered', (gateway) => {
  test('goes back without a person, once, though three workers run', async () => {
    const { customer, state } = await overtaken(gateway);
    expect(await state()).toBe('REFUNDING');
    await Promise.all([api.work(...JOBS), api.work(...JOBS), api.work(...JOBS)]);
    await after(60);
    expect([await state(), sentRefunds().length]).toEqual(['REFUNDED', 1]);
    expect(await eventsOf(api, customer)).toEqual(['subscription.activated', 'refund.completed']);
  });

  test('is not sent again when the answer to its refund is lost', async () => {
    const { state } = await overtaken(gateway);
    bank.meddle = async ({ name }, answer) => (name === 'refund' ? void (await answer()) : answer());
    await after(0);
    expect(await state()).toBe('REFUNDING');
    await after(1);
    expect([await state(), sentRefunds().length]).toEqual(['REFUNDED', 1]);
  });

  test('is sent again when the refund never arrived', async () => {
    const { state } = await overtaken(gateway);
    bank.meddle = (_call, answer) =>
      sentRefunds().length === 1 && bank.calls.at(-1).name === 'refund' ? undefined : answer();
    await after(0);
    await after(1);
    const [first, second] = sentRefunds().map(({ fields }) => fields.vnp_TxnRef ?? fields.orderId);
    expect([await state(), second, sentRefunds().length]).toEqual(['REFUNDED', first, 2]);
  });

  test('goes back though a passing fault has used up the id of its first request', async () => {
    const { state } = await overtaken(gateway);
    const idOf = ({ fields }) => fields.vnp_RequestId ?? fields.requestId;
    bank.meddle = (call, answer) => {
      if (call.name !== 'refund' || idOf(call) !== idOf(sentRefunds()[0])) return answer();
      const [vnp_ResponseCode, resultCode] = sentRefunds().length === 1 ? ['99', 10] : ['94', 40];
      return Response.json({ vnp_ResponseCode, resultCode });
    };
    await after(0);
    await after(1);
    expect(await state()).toBe('REFUNDED');
  });

  test('is not left to staff when its repeat is refused because the first went through late', async () => {
    const { state } = await overtaken(gateway);
    let first;
    bank.meddle = async ({ name }, answer) => {
      if (name !== 'refund') return answer();
      if (!first) return void (first = answer);
      await first();
      return Response.json({ vnp_ResponseCode: '95', resultCode: 1081 });
    };
    await after(0);
    await after(1);
    await after(6);
    expect(await state()).toBe('REFUNDED');
  });

  test('is not left to staff on a refusal that another worker’s call has outdated', async () => {
    const { state } = await overtaken(gateway);
    const calls = new EventEmitter();
    bank.meddle = async ({ name }, answer) => {
      if (name !== 'refund') return answer();
      const isFirst = sentRefunds().length === 1;
      await new Promise((resume) => calls.emit('held', resume));
      return isFirst ? Response.json({ vnp_ResponseCode: '95', resultCode: 1081 }) : answer();
    };
    const slow = api.work(`${gateway} refunds`);
    const [resumeSlow] = await once(calls, 'held');
    const next = after(1);
    const [resumeNext] = await once(calls, 'held');
    resumeSlow();
    await slow;
    resumeNext();
    await next;
    expect(await state()).toBe('REFUNDED');
  });

  test('is finished by another worker when one hangs in the call, which delays no customer', async () => {
    const { customer, state } = await overtaken(gateway);
    let release;
    const arrived = new Promise((resolve) => {
      bank.meddle = async ({ name }, answer) => {
        const answered = await answer();
        if (name === 'refund') await new Promise((resume) => resolve((release = resume)));
        return answered;
      };
    });
    const stuck = api.work(`${gateway} refunds`);
    await arrived;
    expect((await customer.service('create_sa_order', standalone('0912000111'))).status).toBe(1);
    await after(0);
    expect(await state()).toBe('REFUNDING');
    await after(1);
    expect(await state()).toBe('REFUNDED');
    release();
    await stuck;
    expect((await eventsOf(api, customer)).filter((type) => type === 'refund.completed')).toHaveLength(1);
    expect(sentRefunds()).toHaveLength(1);
  });

  test('waits for staff when the gateway refuses, and they record its return once', async () => {
    const { id, state } = await overtaken(gateway, { refund: 'fails' });
    await after(0);
    expect(await state()).toBe('REVIEW');
    expect(api.logs).toContainEqual(expect.objectContaining({ order: id, level: 'error' }));
    expect(await twiceAtOnce(api, recordRefund, id)).toEqual(['fulfilled', 'rejected']);
    expect(await state()).toBe('REFUNDED');
  });

  test('is never thought paid, unpaid or refunded on a garbled answer', async () => {
    const { customer, id } = await started(api, gateway);
    const held = await overtaken(gateway);
    const forged = {
      vnp_ResponseCode: '00',
      vnp_TransactionStatus: '00',
      vnp_Amount: 15e6,
      vnp_TransactionNo: 1,
    };
    for (const body of ['<html>', 'null', '[]', JSON.stringify(forged)]) {
      bank.meddle = () => new Response(body);
      expect((await start(api, customer, id, 'vnpay')).detail.reason).toBe('EARLIER_ATTEMPT');
      await after(10);
    }
    expect([await stateOf(customer, id), await held.state()]).toEqual(['PROCESSING', 'REFUNDING']);
  });
});

test('another amount than the order’s is returned once a query confirms it, and the order stays open', async () => {
  const { customer, id, url } = await started(api, 'momo');
  await press(bank, url, { notice: 'lost' });
  bank.meddle = () => Response.json({ resultCode: 0, transId: 7, amount: 1000 });
  await after(1);
  expect(await standing(customer, id)).toMatchObject({ state: 'OPEN', extraPayment: 'REFUNDED' });
  expect(sentRefunds()).toMatchObject([{ fields: { transId: 7, amount: 1000 } }]);
});

test('an order stays open when MoMo cannot be reached to start its payment', async () => {
  const customer = await api.signIn();
  const id = await place(customer, standalone(customer.phone));
  bank.meddle = () => undefined;
  expect((await start(api, customer, id, 'momo')).detail.reason).toBe('GATEWAY_UNAVAILABLE');
  expect(await stateOf(customer, id)).toBe('OPEN');
});

test('staff deliver a held order once', async () => {
  const { customer, id, state } = await overtaken('vnpay', { refund: 'fails' });
  await after(0);
  expect(await twiceAtOnce(api, deliverHeld, id)).toEqual(['fulfilled', 'rejected']);
  expect(await state()).toBe('PAID');
  expect(await eventsOf(api, customer)).toEqual(['subscription.activated', 'subscription.renewed']);
});

test('no log holds a secret or a signature, whatever a gateway answers', async () => {
  const { id, url } = await started(api, 'momo');
  bank.meddle = () =>
    Response.json({ resultCode: bank.env.MOMO_SECRET_KEY, message: bank.env.MOMO_ACCESS_KEY });
  await after(1);
  await payAt(url, 'momo');
  const logged = JSON.stringify(api.logs);
  expect(api.logs).toContainEqual(expect.objectContaining({ event: 'gateway call failed', order: id }));
  for (const name of ['VNPAY_HASH_SECRET', 'MOMO_SECRET_KEY', 'MOMO_ACCESS_KEY']) {
    expect(logged).not.toContain(bank.env[name]);
  }
  expect(logged).not.toMatch(/[0-9a-f]{64}/);
});
