import { randomInt } from 'node:crypto';
import { beforeAll, describe, expect, test } from 'vitest';
import { DAY } from '../../server/platform/clock';
import { startEventReceiver } from '../support/receivers';
import { useApi } from './harness';
import { loadFile } from './load-file';
import { operatorOn } from './operator-steps';
import { firstContract, onContract, place, serviceInfo, standalone, stateOf } from './orders';
import { open } from './outbox-steps';
import { staffOn } from './staff-steps';

const api = useApi();
let operator;
beforeAll(async () => void (operator = await operatorOn(api, 'billing')));

let count = randomInt(1000);
const newPhone = () => `0966${100_000 + ++count}`;
const reason = 'Khách yêu cầu';
const read = (phone) => operator.get('subscriptions/get', { phone });
const contract = (more = {}) => ({
  ...{ contract_no: `OP${++count}`, customer_id: `KH${count}`, fullname: 'Khách Mẫu' },
  ...{ phone: '02438123456', address: 'Số 1', ...more },
});
const RUNNING = { package_id: 3903, months: 12, expires_at: '2099-03-25' };

async function subscriber() {
  const [row, phone] = [contract(), newPhone()];
  await operator.get('contracts', row);
  const { subscription_id } = await operator.get('subscriptions/add', { ...RUNNING, ...row, phone });
  return { row, phone, id: subscription_id };
}

async function eventsAbout(id) {
  const rows = await api.db
    .selectFrom('outbox')
    .select('body')
    .where('channel', '=', 'event')
    .orderBy('id')
    .execute();
  const events = rows.map(({ body }) => JSON.parse(body)).filter(({ data }) => data.subscription_id === id);
  return events.map(({ type, data }) => `${type.replace('subscription.', '')} ${data.status}`);
}

describe('contracts', () => {
  const stored = ({ contract_no }) =>
    api.db.selectFrom('contracts').selectAll().where('number', '=', contract_no).executeTakeFirst();

  test('are read as the import reads them: what is left out stays, and null clears', async () => {
    const row = contract({
      phone: '+84 912 345 678',
      email: 'a@example.com',
      status: 'suspended',
      ward_id: 7,
    });
    expect(await operator.get('contracts', row)).toEqual({ added: 1, changed: 0, unchanged: 0 });
    const again = { ...row, email: null, status: undefined, ward_id: '' };
    expect(await operator.get('contracts/batch', { contracts: [again, contract()] })).toEqual({
      added: 1,
      changed: 1,
      unchanged: 0,
    });
    expect(await stored(row)).toMatchObject({
      phone: '0912345678',
      email: '',
      status: 'suspended',
      ward_id: 7,
    });
  });

  test('a batch with a mistake stores nothing, and names each row', async () => {
    const good = contract();
    const refused = async (...contracts) => await operator.ask('contracts/batch', { contracts });
    expect(
      (await refused(good, contract({ phone: '12' }), contract({ fullname: ' ' }))).detail.mistakes,
    ).toEqual([expect.stringMatching(/^row 2: phone "12"/), 'row 3: fullname is empty.']);
    expect((await refused(good, { ...good, contract_no: good.contract_no.toLowerCase() })).msg).toContain(
      'case',
    );
    expect((await refused(...Array.from({ length: 501 }, () => good))).http).toBe(400);
    expect(await stored(good)).toBeUndefined();
  });

  test.each([
    ['the API', (row) => operator.get('contracts', row)],
    ['a file', (row) => loadFile(api, 'contracts', `${Object.keys(row)}\n${Object.values(row)}`)],
  ])('each change of status or payer by %s sends its event, once', async (_door, put) => {
    const { row, id } = await subscriber();
    for (const status of ['active', 'suspended', 'suspended', 'active', 'terminated', 'active'])
      await put({ ...row, status });
    await put({ ...row, address: 'Số 2' });
    await put({ ...row, customer_id: 'KHAC' });
    expect(await eventsAbout(id)).toEqual([
      ...['suspended suspended', 'resumed active', 'terminated terminated', 'resumed active', 'moved active'],
    ]);
  });
});

describe('subscriptions', () => {
  test('a subscriber needs no contract, and loading one is silent', async () => {
    const [customer, phone] = [await api.signIn(), newPhone()];
    const asked = { ...RUNNING, phone, customer_id: customer.customerId };
    const { subscription_id } = await operator.get('subscriptions/add', asked);
    expect(await serviceInfo(customer)).toMatchObject({ status: 2, expire: '25/03/2099 23:59' });
    expect(await eventsAbout(subscription_id)).toEqual([]);
    expect((await operator.ask('subscriptions/add', asked)).detail.reason).toBe('PHONE_IN_USE');
    const given = await operator.get('subscriptions/add', {
      ...asked,
      phone: newPhone(),
      expires_at: undefined,
    });
    expect(await eventsAbout(given.subscription_id)).toEqual(['activated active']);
  });

  test('a repeated call gives its days once, also at the same moment and with another API key', async () => {
    const { phone, id } = await subscriber();
    const before = Date.parse((await read(phone)).expires_at);
    const extend = (by, days = 7) =>
      by.ask('subscriptions/extend', { phone, days, reason }, { 'Idempotency-Key': phone });
    const [first, ...others] = await Promise.all(
      [operator, operator, await operatorOn(api)].map((by) => extend(by)),
    );
    expect(others).toEqual([first, first]);
    expect((await extend(operator, 8)).detail.reason).toBe('KEY_REUSED');
    expect(Date.parse((await read(phone)).expires_at) - before).toBe(7 * DAY);
    expect(await eventsAbout(id)).toEqual(['extended active']);
  });

  test('each change sends one event and leaves one audit entry, which names nobody', async () => {
    const [{ phone, id }, other, new_phone] = [await subscriber(), contract(), newPhone()];
    await operator.get('contracts', other);
    await operator.get('subscriptions/change-login', { phone, new_phone, reason });
    for (const name of ['suspend', 'resume', 'change-email', 'move', 'terminate']) {
      const asked = { phone: new_phone, reason, email: 'moi@example.com', contract_no: other.contract_no };
      expect(await operator.get(`subscriptions/${name}`, asked)).toEqual(
        await operator.get(`subscriptions/${name}`, asked),
      );
    }
    expect(await eventsAbout(id)).toEqual([
      ...['login_changed active', 'suspended suspended', 'resumed active', 'email_changed active'],
      ...['moved active', 'terminated terminated'],
    ]);
    expect(await read(new_phone)).toMatchObject({ customer_id: other.customer_id, email: 'moi@example.com' });
    const trail = await api.db
      .selectFrom('staff_actions')
      .selectAll()
      .where('subscription_id', '=', id)
      .execute();
    expect(trail.map(({ account }) => account)).toEqual(Array(7).fill('key:billing'));
    expect(JSON.stringify(trail)).not.toMatch(/0966\d{6}|@/);
    const late = await operator.ask('subscriptions/extend', { phone: new_phone, days: 1, reason });
    expect(late.detail.reason).toBe('TERMINATED');
  });

  test('a purchase, an addition and a move that race for one contract leave one account on it', async () => {
    for (let round = 0; round < 4; round++) {
      const [customer, { phone }] = [await api.signIn('contract'), await subscriber()];
      const [{ ObjId, ObjContract: contract_no }] = (await customer.service('get_list_contracts')).detail;
      const order = await place(customer, onContract(ObjId, 1, customer.phone));
      const answers = await Promise.all([
        api.pay(order),
        operator.ask('subscriptions/add', { ...RUNNING, phone: newPhone(), contract_no }),
        operator.ask('subscriptions/move', { phone, contract_no, reason }),
      ]);
      expect(answers.map(({ http }) => http)).toEqual([200, 200, 200]);
      expect(await stateOf(customer, order)).toBe('PAID');
      const held = api.db.selectFrom('subscriptions').select('id').where('contract_id', '=', ObjId);
      expect(await held.execute()).toHaveLength(1);
    }
  });
});

describe('a change of login', () => {
  test("takes the payer's open renewal along, and not the former holder's", async () => {
    for (const [who, state, periods] of [
      [0, 'PAID', 2],
      [1, 'REVIEW', 1],
    ]) {
      const [parties, new_phone] = [[await api.signIn(), await api.signIn()], newPhone()];
      const [payer, { phone }] = parties;
      await api.pay(await place(payer, standalone(phone)));
      const renewal = await place(parties[who], onContract(await firstContract(payer), 3, phone));
      await operator.get('subscriptions/change-login', { phone, new_phone, reason });
      await api.pay(renewal);
      expect(await stateOf(parties[who], renewal)).toBe(state);
      expect((await read(new_phone)).periods).toHaveLength(periods);
      expect((await operator.ask('subscriptions/get', { phone })).detail.reason).toBe('NOT_FOUND');
    }
  });

  test("refuses another account's phone", async () => {
    const [one, other] = [await subscriber(), await subscriber()];
    const asked = { phone: one.phone, new_phone: other.phone, reason };
    expect((await operator.ask('subscriptions/change-login', asked)).detail.reason).toBe('PHONE_IN_USE');
  });

  test('keeps its place among the events of both phones', async () => {
    let status = 500;
    const receiver = await startEventReceiver(() => status);
    const site = await open(receiver);
    const [{ get }, phone, new_phone] = [await operatorOn(site), newPhone(), newPhone()];
    const add = (more = {}) =>
      get('subscriptions/add', { phone, package_id: 3903, months: 1, customer_id: 'KH', ...more });
    await add({ expires_at: '2098-01-01' });
    await get('subscriptions/extend', { phone, days: 1, reason });
    await site.work('events');
    await get('subscriptions/change-login', { phone, new_phone, reason });
    await add();
    status = 202;
    await site.work('events');
    expect(receiver.tries).toHaveLength(1);
    await (await staffOn(site)).get('retry', { id: null });
    await site.work('events');
    expect(receiver.tries.slice(1).map(({ data }) => [data.phone, data.previous_phone])).toEqual([
      [phone, undefined],
      [new_phone, phone],
      [phone, undefined],
    ]);
  });
});
