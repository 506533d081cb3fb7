import { afterEach, describe, expect, test } from 'vitest';
import { DAY, HOUR } from '../../server/platform/clock';
import { deliverHeld } from '../../server/orders/staff-actions';
import { contextOf } from '../../server/platform/services';
import { addMonths, readDate } from '../../src/contract/rules/dates';
import { notificationsPath, olderOrderPath } from '../support/paths';
import { payThrough, start } from './gateway-steps';
import { useApi } from './harness';
import {
  chargesOf,
  eventsOf,
  firstContract,
  onContract,
  passMinutes,
  place,
  serviceInfo,
  standalone,
  standing,
  stateOf,
} from './orders';
import { paths, shopOn } from './shop-steps';

const api = useApi();
const { addProduct, cartOf, stockOf } = shopOn(api);
afterEach(() => api.post('/sandbox/clock', { reset: true }));

const expiry = async (customer) => readDate((await serviceInfo(customer)).expire);
const ten = (make) => Promise.all(Array.from({ length: 10 }, (_, index) => make(index)));
const longer = (phone) => standalone(phone, { package: { subServiceId: 3903, prePaid: 12 } });
const own = async (customer, type, packageId = 3903, months = 3) =>
  onContract(await firstContract(customer), type, customer.phone, packageId, months);

describe('one open order for a subscription', () => {
  test.each([
    ['purchases', 'new', async (customer) => standalone(customer.phone), 'subscription.activated'],
    ['renewals', 'expiring', (customer) => own(customer, 3), 'subscription.renewed'],
  ])(
    'ten %s from ten devices are one order, and ten payments deliver once',
    async (_, persona, order, event) => {
      const customer = await api.signIn(persona);
      const request = await order(customer);
      const ids = await ten(async () => place(await api.session(customer.appToken), request));
      expect(new Set(ids).size).toBe(1);
      await ten((n) =>
        api.webhook({ order_id: ids[n], transaction_id: `T${n}`, status: 'SUCCESS', amount: 150_000 }),
      );
      expect((await chargesOf(api, ids[0])).map(({ state }) => state).sort()).toEqual([
        'PAID',
        ...Array(9).fill('REVIEW'),
      ]);
      expect((await eventsOf(api, customer)).filter((type) => type.startsWith('subscription'))).toEqual([
        event,
      ]);
      expect(await standing(customer, ids[0])).toMatchObject({ state: 'PAID', extraPayment: 'REVIEW' });
    },
  );

  test('an older app gets the same order in its own payload', async () => {
    const customer = await api.signIn();
    const id = await place(customer, standalone(customer.phone));
    const { detail } = await customer.service(
      'create_sa_order',
      standalone(customer.phone, { new_payment: false }),
    );
    expect(detail).toMatchObject({ trans_id: id, total_amount: 150_000 });
  });

  test('of ten different requests at once one stays open, and of their payments one is delivered', async () => {
    const customer = await api.signIn();
    const ids = await ten((n) =>
      place(customer, standalone(customer.phone, { registration_mail: `k${n}@example.com` })),
    );
    const states = async () => (await ten((n) => stateOf(customer, ids[n]))).sort();
    expect(await states()).toEqual([...Array(9).fill('EXPIRED'), 'OPEN']);
    await ten((n) => api.pay(ids[n]));
    expect(await states()).toEqual(['PAID', ...Array(9).fill('REVIEW')]);
    expect((await expiry(customer)) - Date.now()).toBeLessThan(93 * DAY);
  });

  test.each([
    ['lapses', () => passMinutes(api, 60), 'EXPIRED'],
    ['is declined', (id) => api.pay(id, 'FAIL'), 'FAILED'],
  ])('an order that %s is not given out again, and its late money is delivered', async (_, end, state) => {
    const customer = await api.signIn();
    const first = await place(customer, standalone(customer.phone));
    await end(first);
    expect((await customer.service('order_history')).detail).toMatchObject([
      { state, paymentStatus: 'FAIL' },
    ]);
    const second = await place(customer, standalone(customer.phone));
    await api.pay(first);
    expect([await stateOf(customer, first), await stateOf(customer, second)]).toEqual(['PAID', 'EXPIRED']);
  });

  test('an order is open for its whole hour', async () => {
    const customer = await api.signIn();
    const id = await place(customer, standalone(customer.phone));
    await passMinutes(api, 59);
    expect(await place(customer, standalone(customer.phone))).toBe(id);
    expect(await standing(customer, id)).toMatchObject({ state: 'OPEN', payment_status: 'PENDING' });
  });

  test('a new price makes a new order', async () => {
    const customer = await api.signIn();
    const first = await place(customer, longer(customer.phone));
    await api.db
      .updateTable('plans')
      .set((eb) => ({ price: eb('price', '+', 1000) }))
      .where('months', '=', 12)
      .execute();
    expect(await place(customer, longer(customer.phone))).not.toBe(first);
  });

  test('months can still be added on purpose, and history says when the last were paid for', async () => {
    const customer = await api.signIn('expiring');
    const before = await expiry(customer);
    await api.pay(await place(customer, await own(customer, 3)));
    await api.pay(await place(customer, await own(customer, 3)));
    expect(await expiry(customer)).toBe(addMonths(addMonths(before, 3), 3));
    const [latest] = (await customer.service('order_history')).detail;
    expect(Date.now() - readDate(latest.paidAt)).toBeLessThan(HOUR);
  });
});

describe('an order that something else has overtaken', () => {
  test("is closed when another customer buys its phone, and its money leaves that customer's package alone", async () => {
    const [late, owner] = [await api.signIn(), await api.signIn()];
    const id = await place(late, standalone(owner.phone));
    const winner = await place(owner, standalone(owner.phone));
    expect(await stateOf(late, id)).toBe('OPEN');
    await api.pay(winner);
    const before = await serviceInfo(owner);
    expect(await stateOf(late, id)).toBe('EXPIRED');
    expect((await late.service('create_sa_order', standalone(owner.phone))).detail.reason).toBe(
      'PHONE_IN_USE',
    );
    expect((await start(api, late, id, 'vnpay')).status).toBe(0);

    await api.pay(id);
    expect(await serviceInfo(owner)).toEqual(before);
    expect(await standing(late, id)).toMatchObject({ state: 'REVIEW', payment_status: 'PENDING' });
    const told = await late.event(notificationsPath(api.settings), 'get_list');
    expect(told.detail.items[0].body).toContain(api.settings.brand.hotline);
    expect(api.logs).toContainEqual(
      expect.objectContaining({ order: id, outcome: 'review', level: 'error' }),
    );
  });

  test.each([
    ['another change', 2, 3901],
    ['a renewal', 3, 3903],
  ])(
    'as a change that is paid after %s forfeits nothing, even when staff try',
    async (_, type, packageId) => {
      const customer = await api.signIn('active');
      const late = await place(customer, await own(customer, 2, 3904));
      await api.pay(await place(customer, await own(customer, type, packageId, 12)));
      const before = await serviceInfo(customer);
      await api.pay(late);
      const [charge] = await chargesOf(api, late);
      await expect(deliverHeld(await contextOf(api.services), charge)).rejects.toThrow('Không thể giao');
      expect([await stateOf(customer, late), await serviceInfo(customer)]).toEqual(['REVIEW', before]);
    },
  );

  test('is refused when its form was opened before a renewal elsewhere, in both modules', async () => {
    const customer = await api.signIn('expiring');
    const ObjId = await firstContract(customer);
    const shown = async () => (await customer.service('check_contract', { ObjId })).detail.data.Revision;
    const older = (type, data) => customer.event(olderOrderPath(api.settings), type, data);
    const [revision, offer] = [await shown(), (await older('get_offer', { contractId: ObjId })).detail];
    await api.pay(await place(customer, { ...(await own(customer, 3, 3903, 12)), revision }));

    const change = await own(customer, 2, 3904);
    const refused = { status: 0, detail: { reason: 'OUT_OF_DATE' } };
    expect(await customer.service('create_order', { ...change, revision })).toMatchObject(refused);
    expect(await older('create', { ...(await own(customer, 3)), ...offer.current })).toMatchObject(refused);
    expect((await customer.service('create_order', { ...change, revision: await shown() })).status).toBe(1);
  });
});

describe('a shop order', () => {
  const cancel = async ({ me, find }, id) =>
    me.event(paths.order, 'cancel', { order_code: (await find(id)).id });

  test('is the same for an equal request, and is overtaken by a cash order from its cart', async () => {
    const cart = await cartOf(await addProduct());
    const id = await cart.open();
    expect(await cart.open()).toBe(id);
    await cart.cod();
    expect(await cart.find(id)).toMatchObject({ state: 'EXPIRED', status: 'CANCELLED' });
  });

  test('cannot be cancelled while the bank is confirming', async () => {
    const cart = await cartOf(await addProduct());
    const id = await cart.open();
    await payThrough(api, cart.me, id, 'momo', { delayMs: '600000', notice: 'lost' });
    expect(await cancel(cart, id)).toMatchObject({ status: 0, msg: expect.stringContaining('ngân hàng') });
    expect(await cart.find(id)).toMatchObject({ state: 'PROCESSING', status: 'UNPAID' });
  });

  test('that was cancelled is not confirmed by money that follows', async () => {
    const product = await addProduct({ stock: 1 });
    const cart = await cartOf(product);
    const id = await cart.open();
    await cancel(cart, id);
    await api.pay(id);
    expect([await cart.find(id), await stockOf(product)]).toMatchObject([{ state: 'REVIEW' }, 1]);
  });
});
