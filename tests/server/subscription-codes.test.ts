import { afterEach, expect, test } from 'vitest';
import { referralCodeOf } from '../../server/features/commission/referrals';
import { totalsOf } from '../../server/features/commission/wallet';
import { useApi } from './harness';
import { addCode, inDays, order } from './offer-steps';
import { chargesOf, passMinutes, paymentStatus, serviceInfo, stateOf } from './orders';
import { shopOn } from './shop-steps';
import { staffOn } from './staff-steps';

const api = useApi();
afterEach(() => api.post('/sandbox/clock', { reset: true }));
const check = (customer, promo_code) => customer.service('check_code', { promo_code });

test("both of the host's payloads show the code, however it was typed", async () => {
  const [me, code] = [await api.signIn(), await addCode(api, { percent: 10 })];
  expect((await order(me, { promo_code: ` ${code.toLowerCase()} ` })).detail).toMatchObject({
    ...{ pre_discount_amount: 150_000, voucher_discount: 15_000, total_payment: 135_000 },
    vouchers: [{ promotion_code: code }],
  });
  expect((await order(me, { promo_code: code, new_payment: false })).detail).toMatchObject({
    ...{ promo_code: code, promo_value: -15_000, total_amount: 135_000 },
  });
});

test.each([
  [{ starts_at: inDays(2) }, 'chỉ dùng được từ'],
  [{ expires_at: inDays(-2) }, 'đã hết hạn'],
  [{ applies_to: 'shop' }, 'chỉ áp dụng cho đơn hàng trong cửa hàng'],
  [{ min_subtotal: 200_000 }, 'chỉ áp dụng cho đơn từ 200.000đ'],
  [{ customer_id: 'KHAC' }, 'không tồn tại'],
  [{ max_uses: 0 }, 'hết lượt'],
])('a code with %o is refused', async (terms, message) => {
  const answer = await order(await api.signIn(), { promo_code: await addCode(api, terms) });
  expect(answer).toMatchObject({ msg: expect.stringContaining(message), detail: { reason: 'CODE_REFUSED' } });
});

test("the shop takes neither a subscription's code nor one that has not started, and each list has its own", async () => {
  const { addProduct, cartOf } = shopOn(api);
  const cart = await cartOf(await addProduct());
  const later = await addCode(api, { applies_to: 'shop', starts_at: inDays(2) });
  expect((await cart.apply('CHAOBAN')).msg).toContain('chỉ áp dụng cho gói dịch vụ');
  expect((await cart.apply(later)).msg).toContain('chỉ dùng được từ');
  expect((await cart.me.service('get_list_codes')).detail.map(({ code }) => code)).toEqual(['CHAOBAN']);
});

test('an order takes one code of each kind, and its refund frees them and takes back the commission', async () => {
  const [me, friend, voucher] = [await api.signIn(), await api.signIn(), await addCode(api, { max_uses: 1 })];
  const referral_code = await referralCodeOf(api.db, friend.customerId);
  expect((await check(friend, referral_code)).msg).toContain('của chính mình');
  expect((await order(me, { promo_code: voucher, voucher_code: 'MOTLUOT' })).msg).toContain(
    'không dùng chung',
  );
  const { detail } = await order(me, { promo_code: 'CHAOBAN', voucher_code: voucher, referral_code });
  expect(detail).toMatchObject({ total_payment: 90_000, referral_code });
  await api.pay(detail.order_id);
  const balance = async () => (await totalsOf(api.db, friend.customerId)).balance;
  expect([await balance(), (await check(me, voucher)).msg]).toEqual([
    4500,
    `Quý khách đã dùng mã ${voucher}.`,
  ]);

  const [charge] = await chargesOf(api, detail.order_id);
  await (await staffOn(api)).get('record-refund', { ...charge, reason: 'Khách đổi ý', reference: 'CK1' });
  expect([await balance(), (await check(me, voucher)).status]).toEqual([0, 1]);
});

test('of ten who race for the last use one gets it, and money that comes after its hold is not delivered', async () => {
  const promo_code = await addCode(api, { max_uses: 1 });
  const customers = await Promise.all(Array.from({ length: 10 }, () => api.signIn()));
  const answers = await Promise.all(customers.map((customer) => order(customer, { promo_code })));
  expect(answers.filter(({ msg }) => msg.includes('hết lượt'))).toHaveLength(9);
  const won = answers.findIndex(({ status }) => status === 1);
  await passMinutes(api, 61);
  await api.pay((await order(customers[(won + 1) % 10], { promo_code })).detail.order_id);
  await api.pay(answers[won].detail.order_id);
  expect(await stateOf(customers[won], answers[won].detail.order_id)).toBe('REVIEW');
});

test('a customer who mends the phone keeps the code, and still buys with it only once', async () => {
  const [me, promo_code] = [await api.signIn(), await addCode(api, { max_uses: 1 })];
  const orders = [
    await order(me, { promo_code, registration_phone: '0911000111' }),
    await order(me, { promo_code }),
  ];
  const states = [];
  for (const { detail } of orders.reverse()) {
    await api.pay(detail.order_id);
    states.push(await stateOf(me, detail.order_id));
  }
  expect(states).toEqual(['PAID', 'REVIEW']);
});

test('a code that covers the price delivers at once, and one that leaves too little for a gateway is refused', async () => {
  const me = await api.signIn();
  const tooLittle = await order(me, { promo_code: await addCode(api, { amount: 149_500 }) });
  expect(tooLittle.detail.reason).toBe('AMOUNT_OUT_OF_RANGE');
  const { detail } = await order(me, { promo_code: await addCode(api, { amount: 900_000 }), total: 0 });
  expect([detail.total_payment, await paymentStatus(me, detail.order_id)]).toEqual([0, 'SUCCESS']);
  expect((await serviceInfo(me)).packageMonth).toBe(3);
});

test('wrong codes are limited, in the check and in orders together', async () => {
  const me = await api.signIn();
  const tries = Array.from({ length: 12 }, (_, n) =>
    n % 2 ? check(me, `SAI${n}`) : order(me, { promo_code: `SAI${n}` }),
  );
  expect((await Promise.all(tries)).filter(({ msg }) => msg.includes('không tồn tại'))).toHaveLength(10);
  expect((await check(me, 'CHAOBAN')).detail.reason).toBe('TOO_MANY_GUESSES');
  expect((await order(me)).status).toBe(1);
});

test('an import refuses terms that no purchase could meet', async () => {
  await expect(addCode(api, { starts_at: inDays(5), expires_at: inDays(2) })).rejects.toThrow('not before');
  await expect(addCode(api, { merchant_id: 'X' })).rejects.toThrow('can have no merchant_id');
});
