import { describe, expect, test } from 'vitest';
import { checkReferralCode, creditReferrer } from '../../server/features/commission/referrals';
import { defaultSettings } from '../../src/contract/default-settings';
import { commissionPaths, notificationsPath } from '../support/paths';
import { useApi } from './harness';
import { loadFile } from './load-file';

const api = useApi();
const paths = commissionPaths(defaultSettings);
const context = () => ({ ...api.services, now: Date.now() });
const wallet = async (customer, page = 1) => (await customer.post(paths.wallet, { page })).detail;
const codeOf = async (customer) => (await customer.event(paths.referral, 'get_code')).detail.referral_code;

async function referred(total) {
  const [referrer, buyer] = [await api.signIn(), await api.signIn()];
  const order = {
    referrerId: referrer.customerId,
    buyerId: buyer.customerId,
    orderCode: `DH${buyer.customerId}`,
    total,
  };
  await Promise.all([1, 2, 3].map(() => creditReferrer(context(), order)));
  return { referrer, buyer, order };
}

describe('referrals', () => {
  test('a customer has one code, which is found however it is typed, and is not for their own orders', async () => {
    const owner = await api.signIn();
    const [code, ...again] = await Promise.all([1, 2, 3].map(() => codeOf(owner)));
    expect(again).toEqual([code, code]);
    await api.db.updateTable('referral_codes').set({ code: 'GT01AB10' }).where('code', '=', code).execute();
    for (const typed of ['GT01AB10', ' gt01-ab10 ', 'GTOl AB IO', 'ＧＴ01AB10\u200b']) {
      expect(await checkReferralCode(api.services, 'other', typed)).toEqual({
        code: 'GT01AB10',
        referrerId: owner.customerId,
      });
    }
    await expect(checkReferralCode(api.services, owner.customerId, 'GT01AB10')).rejects.toThrow('chính mình');
    await expect(checkReferralCode(api.services, 'other', 'GT01AB1')).rejects.toThrow('không tồn tại');
  });

  test('an order credits its referrer once, tells them once, and shows nobody else', async () => {
    const { referrer, buyer, order } = await referred(199_999);
    expect(await wallet(referrer)).toMatchObject({ balance: 9_999, items: [{ reference: order.orderCode }] });
    expect((await referrer.event(notificationsPath(api.settings), 'get_list')).detail.items).toHaveLength(1);
    expect(JSON.stringify(await referrer.event(paths.referral, 'get_list'))).not.toContain(buyer.phone);
    expect(await wallet(buyer)).toEqual({ balance: 0, earned: 0, items: [], has_more: false });
  });

  test('a cancelled order loses its commission once and for good, and its referrer is told', async () => {
    const { referrer, order } = await referred(200_000);
    expect(await loadFile(api, 'reversals', `order_code\n${order.orderCode}\n${order.orderCode}\nDH0`)).toBe(
      `Reversed commissions: 1, orders with none to reverse: 2 (${order.orderCode}, DH0).`,
    );
    await creditReferrer(context(), order);
    expect(await wallet(referrer)).toMatchObject({
      balance: 0,
      items: [{ amount: -10_000 }, { amount: 10_000 }],
    });
    expect((await referrer.event(paths.referral, 'get_list')).detail.items).toMatchObject([
      { cancelled: true },
    ]);
    expect((await referrer.event(notificationsPath(api.settings), 'get_list')).detail.items).toMatchObject([
      { title: 'Hoa hồng bị thu hồi', body: expect.stringMatching(`${order.orderCode}.*bị trừ 10.000đ`) },
      { title: 'Quý khách vừa nhận hoa hồng' },
    ]);
  });

  test("the wallet's pages add up to its balance", async () => {
    const customer = await api.signIn('collaborator');
    const [first, second] = [await wallet(customer), await wallet(customer, 2)];
    expect([first.has_more, second.has_more]).toEqual([true, false]);
    expect([...first.items, ...second.items].reduce((sum, { amount }) => sum + amount, 0)).toBe(
      first.balance,
    );
  });

  test('a payout counts once, and never takes more than the wallet holds', async () => {
    const { referrer } = await referred(1_000_000);
    const pay = (...rows) =>
      loadFile(
        api,
        'payouts',
        `reference,amount,customer_id\n${rows.map((row) => `${row},${referrer.customerId}`).join('\n')}`,
      );
    await expect(pay('P1,30.000', 'P2,30.000')).rejects.toThrow('row 3: 30.000đ is more than the 20.000đ');
    expect(await pay('P1,30.000')).toBe('Imported payouts: 1, already known: 0.');
    expect(await pay('P1,30000')).toBe('Imported payouts: 0, already known: 1.');
    await pay('000731,1000');
    await expect(pay('731,1000')).rejects.toThrow('731 differs from 000731');
    await expect(pay('p1,1000')).rejects.toThrow('p1 differs from P1');
    await expect(pay('P1,10000')).rejects.toThrow('already recorded');
    expect(await wallet(referrer)).toMatchObject({ balance: 19_000, earned: 50_000 });
  });
});

describe('offers', () => {
  const offers = (...rows) =>
    loadFile(api, 'offers', ['offer_id,kind,title,last_day,link', ...rows].join('\n'));
  const listed = async (customer, kind, id) =>
    (await customer.post(paths.offers[kind].list)).detail.items.find((offer) => offer.id === id);

  test.each(['affiliate', 'wallet'])('five customers race for two %s codes', async (kind) => {
    await offers(`${kind},${kind},Ưu đãi,31/12/2099,`);
    await loadFile(api, 'offer-codes', `offer_id,code\n${kind},A1\n${kind},B2\n${kind},A1`);
    const customers = await Promise.all([1, 2, 3, 4, 5].map(() => api.signIn()));
    const take = (customer) => customer.post(paths.offers[kind].code, { id: kind });
    const answers = await Promise.all(customers.map(take));
    expect(answers.flatMap(({ detail }) => detail?.code ?? []).sort()).toEqual(['A1', 'B2']);
    expect(answers.filter(({ msg }) => msg.includes('hết mã'))).toHaveLength(3);
    expect(await Promise.all(customers.map(take))).toEqual(answers);
    for (const [index, customer] of customers.entries()) {
      const code = answers[index].detail?.code ?? '';
      expect(await listed(customer, kind, kind)).toMatchObject({
        code,
        sold_out: true,
        ends_at: '31/12/2099',
      });
    }
  });

  test('an ended offer is gone, and a click is counted once and gives the link', async () => {
    await offers('old,affiliate,Cũ,2020-01-01,', 'new,affiliate,Mới,2099-01-01,/shop');
    const customer = await api.signIn();
    expect(await listed(customer, 'affiliate', 'old')).toBeUndefined();
    expect((await customer.post(paths.offers.affiliate.code, { id: 'old' })).msg).toContain(
      'không còn hiệu lực',
    );
    await customer.post(paths.click, { id: 'new' });
    expect((await customer.post(paths.click, { id: 'new' })).detail).toEqual({ link: '/shop' });
    expect(await api.db.selectFrom('offer_clicks').select('offer_id').execute()).toEqual([
      { offer_id: 'new' },
    ]);
  });

  test.each([
    ['a,affiliate,A,12/31/2099,', 'must be a date'],
    ['a,affiliate,A,31/12/2099 18:00,', 'without a time'],
    ['a,affiliate,A,31/12/2099,https://other.example', 'allowedOrigins'],
    ['a,affiliate,A,31/12/2099,//other.example', 'allowedOrigins'],
  ])('the row %s is refused', (row, problem) => expect(offers(row)).rejects.toThrow(problem));

  test('a link may lead wherever the pages would open it', async () => {
    const environments = {
      ...api.settings.environments,
      production: { api: '', domain: 'https://own.example' },
    };
    const settings = {
      ...api.settings,
      environments,
      allowedOrigins: ['myapp://', 'https://partner.example'],
    };
    const load = (link) =>
      loadFile(
        { services: { ...api.services, settings } },
        'offers',
        `offer_id,kind,title,last_day,link\nlinked,affiliate,A,2020-01-01,${link}`,
      );
    for (const link of ['myapp://open', 'https://own.example/shop', 'https://partner.example/a'])
      await load(link);
    await expect(load('otherapp://open')).rejects.toThrow('allowedOrigins');
    await expect(load('https://user@partner.example')).rejects.toThrow('allowedOrigins');
  });

  test('codes for an unknown offer are refused', () =>
    expect(loadFile(api, 'offer-codes', 'offer_id,code\nnone,A')).rejects.toThrow(
      'there is no offer "none"',
    ));
});
