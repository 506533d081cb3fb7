import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { vatRate } from '../../server/orders/vat';
import { migrate } from '../../server/platform/database/migrate';
import { addAccount } from '../../server/staff/accounts';
import { JOBS } from './gateway-steps';
import { startApi, useApi } from './harness';
import { loadFile } from './load-file';
import { place, standalone } from './orders';
import { eventsAbout, saleOn } from './refund-steps';
import { releasedDatabase } from './released-database';
import { connectTo, migrationsThrough } from './released-schema';
import { shopOn } from './shop-steps';
import { staffOn } from './staff-steps';

const api = useApi();
let staff;
beforeAll(async () => void (staff = await staffOn(api)));

const invoice = {
  company: 'Công ty Mẫu',
  tax_code: '0100000000',
  address: 'Số 1 Đường Mẫu',
  email: 'mau@example.com',
};
const invoiced = () =>
  saleOn(api, { gateway: 'momo', invoice, goods: [{ unit: 'Hộp', vat_rate: '8%' }, {}] });
const waiting = async (code) =>
  (await staff.get('invoices', { page_size: 100 })).items.filter(({ order_code }) => order_code === code);
async function refundUnit(code) {
  const [charge] = (await staff.get('order', { code })).charges;
  await staff.get('refund-part', { ...charge, reason: 'Lỗi', units: [{ position: 0, quantity: 1 }] });
  await api.work(...JOBS);
}

test.each([
  ['10', '10%'],
  ['8 %', '8%'],
  ['0.1', '10%'],
  ['0,08', '8%'],
  ['5.0', '5%'],
  ['0', '0%'],
  ['kct', 'KCT'],
])('the rate %s is read as %s', (typed, rate) => expect(vatRate(typed)).toBe(rate));

test.each(['110', '0.5', '0.1%', '8.5', '-5', 'mười', '%'])('%s is no rate', (typed) =>
  expect(() => vatRate(typed)).toThrow('whole percentage'),
);

test('a line keeps the unit and rate that were imported when it was ordered', async () => {
  const header =
    'sku;name;price;merchant_id;merchant_name;shipping_fee;shipping_vat_rate;Đơn vị tính;Thuế suất';
  const load = (rate) =>
    loadFile(api, 'products', `${header}\nTRA;Trà;108.000;M1;Quán Trà;11.000;10;Hộp;${rate}`);
  await load('8%');
  const { open, find } = await shopOn(api).cartOf('TRA', { merchant_id: 'M1', quantity: 2 });
  const id = await open({ invoice });
  await load('10%');
  await api.pay(id);
  expect(await eventsAbout(api, (await find(id)).id, 'invoice.requested')).toMatchObject([
    {
      items: [
        { unit: 'Hộp', vat_rate: '8%', price_before_vat: 100_000, amount_before_vat: 200_000, vat: 16_000 },
      ],
      shipping: { vat_rate: '10%', amount: 11_000, amount_before_vat: 10_000, vat: 1000 },
      total: 227_000,
    },
  ]);
});

test("a package's invoice has the price list's unit and rate", async () => {
  await loadFile(
    api,
    'packages',
    'package_id,name,devices,months,price,unit,vat_rate\n3903,Gói Mẫu,3,3,108000,Thuê bao,8',
  );
  const customer = await api.signIn();
  const ward = { vat_location_id: 1, vat_district_id: 0, vat_ward_id: 4, vat_street_id: 1 };
  const vat_info = { ...ward, vat_customer_name: 'Khách Mẫu', vat_address_no: '12' };
  const id = await place(customer, standalone(customer.phone, { vat_info }));
  await api.pay(id);
  expect((await staff.orderOf(id)).invoices).toMatchObject([
    { lines: [{ unit: 'Thuê bao', vat_rate: '8%', price_before_vat: 100_000, vat: 8000 }] },
  ]);
});

test('lines are net of the discount, and have no rate where none was given', async () => {
  const [{ lines }] = await waiting((await invoiced()).code);
  expect(lines).toMatchObject([
    { quantity: 3, price_before_vat: 92_593, amount: 291_429, amount_before_vat: 269_842, vat: 21_587 },
    { unit: '', vat_rate: '', price_before_vat: null, amount: 48_571, amount_before_vat: null, vat: null },
    { name: 'Phí vận chuyển', vat_rate: '10%', amount: 15_000, vat: 1364 },
  ]);
});

test('each refund of an invoiced order asks for an adjustment, and they add up to the invoice', async () => {
  const { code } = await invoiced();
  await staff.get('record-invoice', { order_code: code, number: 'A-1' });
  expect((await staff.get('order', { code })).sale.whole.join(' ')).toContain('Hóa đơn số A-1 đã xuất');
  await refundUnit(code);
  await staff.fulfil(code, 'cancelled');
  const rows = await waiting(code);
  expect(rows).toMatchObject([
    { kind: 'adjustment', adjusts: 'A-1', amount: 97_143, lines: [{ quantity: 1, vat_rate: '8%' }] },
    { kind: 'adjustment', amount: 257_857, lines: [{ quantity: 2 }, { quantity: 1 }, { amount: 15_000 }] },
  ]);
  expect(await eventsAbout(api, code, 'invoice.adjustment_requested')).toMatchObject([
    { invoice_number: 'A-1', total: 97_143, remaining: 257_857, shipping: null },
    { invoice_number: 'A-1', total: 257_857, remaining: 0 },
  ]);
  expect(await staff.twice('record-invoice', { ...rows[0], number: 'A-2' })).toBe(1);
  expect(await waiting(code)).toEqual([rows[1]]);
});

test('an invoice that has no number leaves the queue with its adjustments, and the event still goes', async () => {
  const { code } = await invoiced();
  await refundUnit(code);
  const [, adjustment] = await waiting(code);
  expect((await staff.ask('record-invoice', { ...adjustment, number: 'B-1' })).msg).toContain('hóa đơn gốc');
  await staff.fulfil(code, 'cancelled');
  expect(await waiting(code)).toEqual([]);
  expect((await eventsAbout(api, code, 'invoice.adjustment_requested')).at(-1)).toMatchObject({
    invoice_number: '',
    remaining: 0,
  });
});

test('two orders never get one number, and a wrong one is corrected on the record', async () => {
  const codes = [(await invoiced()).code, (await invoiced()).code];
  const answers = await Promise.all(
    codes.map((order_code, index) =>
      staff.ask('record-invoice', { order_code, number: ['00c77', 'C77'][index] }),
    ),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([0, 1]);
  const [first, second] = answers[0].status ? codes : codes.reverse();
  await staff.get('record-invoice', { order_code: second, number: 'C87' });
  const correction = { order_code: second, reason: 'Gõ nhầm' };
  expect((await staff.ask('correct-invoice', { ...correction, number: 'c77' })).msg).toContain(first);
  expect(await staff.twice('correct-invoice', { ...correction, number: 'C78' })).toBe(1);
  expect((await staff.orderOf('C78')).timeline.at(-1).detail).toBe('Số hóa đơn: C87 → C78 · Gõ nhầm');
});

test('stored duplicates migrate, are pointed out, and can be corrected', async () => {
  const env = await releasedDatabase(async (db) => {
    await db
      .updateTable('subscription_orders')
      .set({ invoice: '{"fullname":"Khách Mẫu","address":"Số 1"}' })
      .execute();
    await db
      .updateTable('shop_orders')
      .set({ invoice: JSON.stringify(invoice) })
      .execute();
  });
  const db = connectTo(env);
  await migrate(db, migrationsThrough('125'));
  await db.updateTable('invoices').set({ state: 'issued', number: '7' }).execute();
  const codes = (await db.selectFrom('invoices').select('order_code').orderBy('id').execute()).map(
    (row) => row.order_code,
  );
  await db.updateTable('orders').set({ reason: 'taken_back' }).where('code', '=', codes[1]).execute();
  await db.destroy();

  const upgraded = await startApi({ production: true, env });
  onTestFinished(upgraded.close);
  const account = { name: 'mau', password: 'a sample password' };
  await addAccount(upgraded.db, account.name, 'support', account.password);
  const { get } = await staffOn(upgraded, account);
  const invoicesOf = async (code) => (await get('order', { code })).invoices;
  expect(codes.slice(1)).toContain((await invoicesOf(codes[0]))[0].twin);
  await get('correct-invoice', { order_code: codes[0], number: '8', reason: 'Trùng số' });
  expect(await invoicesOf(codes[0])).toMatchObject([{ number: '8', twin: '' }]);
  expect((await get('invoices')).items).toMatchObject([
    { order_code: codes[1], kind: 'adjustment', adjusts: '7' },
  ]);
});
