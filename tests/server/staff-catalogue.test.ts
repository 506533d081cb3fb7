import { beforeAll, expect, test } from 'vitest';
import { partsOf } from '../../server/platform/feature-parts';
import { exportPriceList } from '../../src/contract/staff-catalogue';
import { UPLOADS } from '../../src/contract/staff-imports';
import { useApi } from './harness';
import { inDays, order, TRIAL } from './offer-steps';
import { firstContract, onContract, place } from './orders';
import { staffOn } from './staff-steps';

const api = useApi();
let staff;
beforeAll(async () => void (staff = await staffOn(api, 'catalogue')));

const upload = (who, kind, text, dry_run = false) =>
  who.ask('import', { kind, name: 'tep.csv', content: Buffer.from(text).toString('base64'), dry_run });
const lastAction = async () =>
  (await (await staffOn(api, 'admin')).get('audit')).items.find(({ action }) => action !== 'signed in');

test('the funnel counts purchases, renewals, codes and trials', async () => {
  const [buyer, leaver, trier] = [await api.signIn(), await api.signIn(), await api.signIn()];
  await api.pay((await order(buyer, { promo_code: 'CHAOBAN' })).detail.order_id);
  await order(leaver);
  await order(await api.signIn(), TRIAL);
  await order(trier, TRIAL);
  await api.pay(await place(trier, onContract(await firstContract(trier), 3, trier.phone, 3902)));
  expect(await staff.get('sales-funnel', { days: 1 })).toMatchObject({
    orders: {
      new: { placed: 2, sold: 1, takings: 120_000 },
      renewal: { placed: 1, sold: 1, takings: 105_000 },
      discounted: { placed: 1, sold: 1, discount: 30_000 },
    },
    trials: { started: 2, running: 1, bought: 1 },
  });
});

test('every import can be uploaded, but the role moves no money and sees no customer', async () => {
  expect(Object.keys(UPLOADS).sort()).toEqual([...partsOf(api.services.features, 'importers').keys()].sort());
  for (const kind of ['statement', 'payouts', 'reversals'])
    expect((await upload(staff, kind, 'a', true)).http).toBe(403);
  expect((await staff.ask('search', { query: '0900000001' })).http).toBe(403);
  for (const role of ['support', 'finance'])
    expect((await upload(await staffOn(api, role), 'packages', 'a')).http).toBe(403);
});

test('a later price list is previewed, stored, edited and called off, and no price changes meanwhile', async () => {
  const file = `Mã gói,Tên gói,Số thiết bị,Số tháng,Giá bán,Từ ngày\n3903,Safe Go 5 thiết bị,5,3,120.000,${inDays(3)}`;
  const { findings } = (await upload(staff, 'packages', file, true)).detail;
  expect(findings[0].rows[0].slice(2)).toEqual(['150.000đ, đề xuất', '120.000đ']);
  expect(await staff.get('prices')).toHaveLength(1);
  await upload(staff, 'packages', file);
  const [plan] = (await staff.get('prices'))[1].plans;
  const typed = { ...plan, price: '99.000', list_price: '150.000đ', trial_days: '' };
  expect((await staff.ask('plan', { ...typed, price: '99' })).msg).toContain('Giá bán phải là');
  expect((await staff.ask('plan', { ...typed, list_price: '9000' })).msg).toContain('không được thấp hơn');
  await staff.get('plan', typed);
  expect((await staff.get('prices'))[1].plans).toMatchObject([{ price: 99_000, list_price: 150_000 }]);
  expect(await lastAction()).toMatchObject({
    action: 'price set',
    detail: expect.stringContaining('99.000đ'),
  });
  expect((await order(await api.signIn())).detail.total_payment).toBe(150_000);
  expect(await staff.twice('drop-prices', plan)).toBe(1);
  expect((await staff.ask('drop-prices', { starts_at: 0 })).status).toBe(0);
  expect((await staff.ask('plan', typed)).msg).toContain('Bảng giá vừa thay đổi');
});

test('a downloaded price list, in force or later, can be imported as it is', async () => {
  await upload(
    staff,
    'packages',
    `package_id,name,devices,months,price,starts_at\n3903,Safe Go 5 thiết bị,5,3,99000,${inDays(9)}`,
  );
  const lists = await staff.get('prices');
  for (const { starts_at, plans } of lists) {
    const file = await api.internalApp.request(`${exportPriceList.path}?starts_at=${starts_at}`, {
      headers: staff.headers,
    });
    const { changes } = (await upload(staff, 'packages', await file.arrayBuffer(), true)).detail;
    expect(changes.at(-1)).toBe(`plans: new 0, changed 0, withdrawn 0, unchanged ${plans.length}.`);
  }
  await staff.get('drop-prices', lists[1]);
});

test("a preview's warnings and a file's mistakes are in Vietnamese", async () => {
  const codes = 'code,type,title,amount,max_uses,expires_at\nCU,voucher,Cũ,10000,0,02/03/2020';
  expect((await upload(staff, 'promotions', codes, true)).detail.remarks).toEqual([
    '"02/03/2020" được đọc là ngày 2 tháng 3.',
    'Nếu không đúng, hãy ghi ngày theo dạng 2030-12-31.',
    'Mã không ai dùng được, vì số lượt là 0: 1 (CU).',
    'Để không giới hạn, hãy ghi (none).',
    'Đã hết hạn: 1 (CU).',
  ]);
  const subscribers = 'contract_no,phone,package_id,months,expires_at\nHDX,0912000001,3903,3,2098-01-01';
  expect((await upload(staff, 'subscriptions', subscribers)).msg).toContain('Dòng 2: chưa có hợp đồng HDX.');
});

test('a code is added once, sells, and is ended by an edit', async () => {
  const code = {
    ...{ is_new: true, code: 'tet_2031', title: 'Tết', type: 'voucher', applies_to: 'subscription' },
    ...{ percent: '50%', amount: '40.000', min_subtotal: '', max_uses: '', starts_at: '', expires_at: '' },
  };
  expect((await staff.ask('code', { ...code, expires_at: '31/02/2031' })).msg).toContain(
    'Ngày hết hạn phải là',
  );
  expect(await staff.twice('code', code)).toBe(1);
  const { detail } = await order(await api.signIn(), { promo_code: 'TET_2031' });
  await api.pay(detail.order_id);
  await staff.get('code', { ...code, is_new: false, max_uses: '1' });
  expect([detail.total_payment, (await staff.get('codes', { query: 'tet_' })).items]).toMatchObject([
    110_000,
    [{ code: 'TET_2031', uses: 1, state: 'spent' }],
  ]);
  expect((await staff.get('codes', { query: '%' })).items).toEqual([]);
});
