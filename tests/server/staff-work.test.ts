import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { referralCodeOf } from '../../server/features/commission/referrals';
import { totalsOf } from '../../server/features/commission/wallet';
import { notificationsPath, registerPath } from '../support/paths';
import { startEventReceiver } from '../support/receivers';
import { JOBS, payThrough } from './gateway-steps';
import { startApi, useApi } from './harness';
import { chargesOf, eventsOf, place, standalone, stateOf } from './orders';
import { paths, shopOn } from './shop-steps';
import { staffOn } from './staff-steps';

const api = useApi();
const { addProduct, cartOf, stockOf } = shopOn(api);
let staff;
beforeAll(async () => void (staff = await staffOn(api)));

const COMPANY = {
  company: 'Công ty Mẫu',
  tax_code: '0100000000',
  address: 'Số 1 Đường Mẫu',
  email: 'mau@example.com',
};
const titlesOf = ({ timeline }) => timeline.map(({ title }) => title);
const queue = async (name, request = {}) => (await staff.get(name, { page_size: 100, ...request })).items;
const inboxOf = async (customer) =>
  (await customer.event(notificationsPath(api.settings), 'get_list')).detail.items
    .map(({ title }) => title)
    .reverse();

async function purchase(gateway = 'vnpay', phone = undefined) {
  const customer = await api.signIn();
  const id = await place(customer, standalone(phone ?? customer.phone));
  await payThrough(api, customer, id, gateway);
  return { customer, id, charge: (await chargesOf(api, id))[0] };
}

describe('answering a call', () => {
  test('one box finds a caller by any phone in any spelling, and an order by any of its codes', async () => {
    const { customer, id, charge } = await purchase('momo', '0912345678');
    const { code } = (await staff.orderOf(id)).order;
    const [{ contract_number }] = await staff.get('subscriptions', { customer_id: customer.customerId });
    const phones = [
      customer.phone,
      '+84 912 345 678',
      '(84) 0912.345.678',
      '０９１２３４５６７８',
      '\u2068 84912345678\u2069',
    ];
    for (const query of [...phones, contract_number.toLowerCase(), customer.customerId]) {
      expect((await staff.get('search', { query })).customers, query).toMatchObject([
        { id: customer.customerId },
      ]);
    }
    const readOut = code
      .toLowerCase()
      .replaceAll('0', 'o')
      .replace(/(....)/g, '$1 ');
    for (const query of [code, `#${readOut}`, id, charge.transaction_id, charge.attempt_id]) {
      expect((await staff.get('search', { query })).orders, query).toMatchObject([{ code, state: 'PAID' }]);
    }
    for (const query of ['', '%', "' or 1=1 --", '091234567', 'DH']) {
      expect(await staff.get('search', { query }), query).toEqual({ customers: [], orders: [] });
    }
  });

  test("an order's timeline runs from placing to refund, and two people refund it once", async () => {
    const { customer, id, charge } = await purchase();
    expect((await staff.ask('refund', { ...charge, reason: ' ' })).msg).toBe('Vui lòng nhập lý do.');
    expect(await staff.twice('refund', { ...charge, reason: 'Mua nhầm' })).toBe(1);
    await api.work(...JOBS);
    expect(await stateOf(customer, id)).toBe('REFUNDED');
    expect(titlesOf(await staff.orderOf(id))).toEqual([
      'Khách đặt hàng',
      'Khách mở VNPay để thanh toán',
      'Đã nhận 150.000đ',
      'Đơn hàng có hiệu lực',
      'Sự kiện: subscription.activated',
      'Thư: Thanh toán thành công',
      'mau-ke-toan: Hoàn tiền qua cổng',
      'Yêu cầu hoàn 150.000đ',
      'Sự kiện: subscription.revoked',
      'Đã hoàn 150.000đ',
      'Sự kiện: refund.completed',
      'Thư: Đã hoàn tiền',
    ]);
  });
});

describe('the queues', () => {
  test('money for no order can be found, and only recorded as refunded', async () => {
    await api.webhook({ order_id: 'lạ/1', transaction_id: 'stray-1', status: 'SUCCESS', amount: 7000 });
    const [charge] = (await staff.orderOf('stray-1')).charges;
    expect(await queue('review')).toContainEqual({ ...charge, can_deliver: false, can_refund: false });
    const before = (await staff.get('counts')).review;
    for (const name of ['deliver', 'refund'])
      expect(await staff.twice(name, { ...charge, reason: 'x' })).toBe(0);
    expect(await staff.twice('record-refund', { ...charge, reason: 'Đã chuyển khoản' })).toBe(1);
    expect((await staff.get('counts')).review).toBe(before - 1);
  });

  test('an invoice gets one number, and that of a cancelled order leaves the queue', async () => {
    const order = async () =>
      (await (await cartOf(await addProduct())).cod({ invoice: COMPANY })).detail.order_id;
    const [kept, cancelled] = [await order(), await order()];
    await staff.fulfil(cancelled, 'cancelled');
    expect(await queue('invoices')).toMatchObject([
      { order_code: kept, amount: 115_000, buyer: { name: 'Công ty Mẫu', tax_code: '0100000000' } },
    ]);
    expect(await staff.twice('record-invoice', { order_code: kept, number: ' 0000123 ' })).toBe(1);
    expect(await queue('invoices')).toEqual([]);
    expect((await staff.orderOf(kept)).invoices).toMatchObject([{ state: 'issued', number: '0000123' }]);
  });

  test('a request for advice waits until somebody has called', async () => {
    const customer = await api.signIn();
    await customer.post(registerPath(api.settings), {
      fullname: 'Khách Mẫu',
      phone: '0987654321',
      email: 'mau@example.com',
    });
    expect(await queue('advice')).toMatchObject([{ phone: '0987654321' }]);
    expect(await staff.twice('close-advice', { customer_id: customer.customerId, note: '' })).toBe(1);
    expect((await staff.get('counts')).advice).toBe(0);
    await customer.post(registerPath(api.settings), {
      fullname: 'Khách Mẫu',
      phone: '0987654322',
      email: '',
    });
    expect(await queue('advice')).toMatchObject([{ phone: '0987654322' }]);
  });

  test('a failed event is retried at once, with those that waited behind it', async () => {
    let status = 503;
    const receiver = await startEventReceiver(() => status);
    const own = await startApi({ env: receiver.env });
    onTestFinished(() => Promise.all([receiver.close(), own.close()]));
    const support = await staffOn(own, 'support');
    const { order_id } = (await (await shopOn(own).cartOf('pho-bo')).cod()).detail;
    await support.fulfil(order_id, 'packed');
    await own.work('events');
    const { items } = await support.get('failures');
    expect(items).toMatchObject([
      { type: 'order.confirmed', order_code: order_id, error: 'HTTP 503', tries: 1 },
    ]);
    status = 200;
    expect(await support.twice('retry', { id: items[0].id })).toBe(1);
    await own.work('events');
    expect(receiver.tries.map(({ type }) => type)).toEqual([
      'order.confirmed',
      'order.confirmed',
      'order.packed',
    ]);
    expect((await support.get('counts')).failures).toBe(0);
  });
});

describe('fulfilment', () => {
  async function referredOrder(on = api) {
    const shop = shopOn(on);
    const { customerId } = await on.signIn();
    const product = await shop.addProduct({ stock: 5 });
    const cart = await shop.cartOf(product, { quantity: 2 });
    const code = (await cart.cod({ referral_code: await referralCodeOf(on.db, customerId) })).detail.order_id;
    return { ...cart, code, product, balance: async () => (await totalsOf(on.db, customerId)).balance };
  }

  test('a cash order earns on delivery, and its return restocks and takes that back', async () => {
    const { me, code, product, balance } = await referredOrder();
    expect(await queue('parcels', { stage: 'confirmed' })).toContainEqual(
      expect.objectContaining({ code, cash_due: 215_000 }),
    );
    expect(await staff.twice('fulfil', { code, step: 'delivered' })).toBe(0);
    expect(await staff.twice('fulfil', { code, step: 'packed' })).toBe(1);
    expect((await staff.ask('fulfil', { code, step: 'shipped' })).msg).toBe('Vui lòng nhập mã vận đơn.');
    await staff.fulfil(code, 'shipped');
    expect([await balance(), await stockOf(product)]).toEqual([0, 3]);
    await staff.fulfil(code, 'delivered');
    expect(await balance()).toBe(10_000);
    expect(await staff.twice('fulfil', { code, step: 'returned', reason: 'Hàng lỗi' })).toBe(1);
    expect([await balance(), await stockOf(product)]).toEqual([0, 5]);

    const steps = ['packed', 'shipped', 'delivered', 'returned'];
    const shown = (await me.event(paths.order, 'get', { order_code: code })).detail;
    expect(shown).toMatchObject({
      fulfilment: 'returned',
      tracking_code: `VD-${code}`,
      steps: steps.map((step) => ({ step })),
    });
    expect(await eventsOf(api, me)).toEqual([
      ...['confirmed', ...steps].map((step) => `order.${step}`),
      'refund.completed',
    ]);
    expect(await inboxOf(me)).toEqual([
      'Đặt hàng thành công',
      'Đơn hàng đã đóng gói',
      'Đơn hàng đang được giao',
      'Đã giao hàng',
      'Đơn hàng đã trả lại',
      'Đã hoàn tiền',
    ]);
    expect((await staff.orderOf(`vd-${code}`)).next_steps).toEqual([]);
  });

  test.each([
    ['momo', 'REFUNDED'],
    ['the plain webhook', 'REVIEW'],
  ])('only finance cancels an order paid by %s, whose money is then %s', async (way, state) => {
    const product = await addProduct({ stock: 1 });
    const { me, open } = await cartOf(product);
    const id = await open();
    await (way === 'momo' ? payThrough(api, me, id, way) : api.pay(id));
    const { code } = (await staff.orderOf(id)).order;
    const cancel = { code, step: 'cancelled', reason: 'Hết hàng' };
    expect((await (await staffOn(api, 'support')).ask('fulfil', cancel)).http).toBe(403);
    expect(await staff.twice('fulfil', cancel)).toBe(1);
    await api.work(...JOBS);
    expect([(await staff.orderOf(id)).order, await stockOf(product)]).toMatchObject([
      { state, fulfilment: 'cancelled' },
      1,
    ]);
  });
});
