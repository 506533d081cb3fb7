import { expect, test } from 'vitest';
import { formatDateTime } from '../../src/contract/rules/dates';
import { useApi } from './harness';
import { importReport, loadFile } from './load-file';

const api = useApi({ production: true });
const load = (kind, file) => loadFile(api, kind, file);
const stored = (table, order) => api.db.selectFrom(table).selectAll().orderBy(order).execute();

const HEADER = 'sku;name;price;merchant_id;merchant_name';
const FULL = `${HEADER};stock;shipping_fee;Danh mục;description
001;Cà phê Mẫu;1.250.000;M1;Quán Mẫu;7;30.000;Cà phê;"Dòng một\r\nDòng hai"
002;Trà Mẫu;45.000;M1;Quán Mẫu;;30.000;;
003;Sách Mẫu;90.000;M2;Nhà Sách Mẫu;0;0;;`;
const PROMOTION =
  'code,type,title,amount,percent,merchant_id,expires_at\nsale10,promotion,Giảm 10%,50000,10%';

test("a later file withdraws what it leaves out of its own merchants' catalogue, and keeps stock", async () => {
  await load('products', FULL);
  await load('products', `${HEADER}\n001;Cà phê Mẫu;99.000;M1;Quán Mẫu`);
  expect(await stored('products', 'id')).toMatchObject([
    { id: '001', price: 99_000, stock: 7, category: 'coffee', description: 'Dòng một\nDòng hai', on_sale: 1 },
    { id: '002', stock: null, search_text: 'tra mau quan mau', on_sale: 0 },
    { id: '003', stock: 0, on_sale: 1 },
  ]);
  expect(await stored('merchants', 'id')).toMatchObject([{ shipping_fee: 30_000 }, { shipping_fee: 0 }]);
});

test.each(['2031-03-05', '2031/3/5', '05/03/2031', '5.3.2031'])(
  'a code that ends on %s lasts all of that day',
  async (date) => {
    await load('promotions', `${PROMOTION},,${date}`);
    const [promotion] = await stored('promotions', 'code');
    expect(promotion).toMatchObject({ code: 'SALE10', percent: 10, amount: 50_000, merchant_id: null });
    expect(formatDateTime(promotion.expires_at)).toBe('05/03/2031 23:59');
  },
);

test.each([
  ['05/03/2031', '', 'Dates were read day first: "05/03/2031" is day 5 of month 3.'],
  ['05/03/2031', '25/03/2031', undefined],
  ['03/03/2031', '2031-03-05', undefined],
])('with the dates %s and %s, the summary says: %s', async (first, second, note) => {
  const summary = await load('promotions', `${PROMOTION},,${first}\nsale20,promotion,Giảm,50000,,,${second}`);
  expect(/Dates.*month \d\./.exec(summary)?.[0]).toBe(note);
});

test.each([
  ['products', FULL.replace('002', '001'), 'row 3: product 001 is already in row 2'],
  ['products', FULL.replace(';;30.000', ';;20.000'), 'row 3: merchant M1 is described differently'],
  [
    'products',
    `${HEADER};image\n1;Trà;2000;M1;Quán;javascript:x`,
    'row 2: image "javascript:x" must be an address',
  ],
  ['promotions', `${PROMOTION},,3/25/2031`, 'must be a date, day first'],
  ['promotions', `${PROMOTION},,48156`, 'Format the column as Date'],
  ['promotions', `${PROMOTION},M9,`, 'there is no merchant M9'],
])('a mistake in %s is placed: %#', (kind, file, message) =>
  expect(load(kind, file)).rejects.toThrow(message),
);

const found = (table, key, value) =>
  api.db.selectFrom(table).selectAll().where(key, '=', value).executeTakeFirst();

test('a last day with midnight ends promotions and offers alike', async () => {
  await load('promotions', `${PROMOTION},,2031-03-05 00:00:00`);
  await load('offers', 'offer_id,kind,title,last_day\nU1,wallet,Ưu đãi,2031-03-05 00:00:00');
  const ends = [
    (await found('promotions', 'code', 'SALE10')).expires_at,
    (await found('offers', 'id', 'U1')).ends_at,
  ];
  expect(ends.map(formatDateTime)).toEqual(['05/03/2031 23:59', '05/03/2031 23:59']);
});

test("a voucher's limits are read under their usual headings, and an unknown one refuses the file", async () => {
  const file = (headings) => `code,type,title,amount,${headings}\nRIENG,voucher,Mã riêng,50000,C7,1`;
  for (const headings of ['Chủ mã,max_uses', ',max_uses'])
    await expect(load('promotions', file(headings))).rejects.toThrow(
      /may be meant as a date or a limit.*customer_id/,
    );
  expect(await found('promotions', 'code', 'RIENG')).toBeUndefined();
  await load('promotions', file('Mã KH,Số lần dùng'));
  expect(await found('promotions', 'code', 'RIENG')).toMatchObject({ customer_id: 'C7', max_uses: 1 });
  expect(await load('promotions', file('Ghi chú,STT'))).toContain('Ignored columns: "Ghi chú", "STT"');
});

test("a merchant cannot take another's product", async () => {
  await load('products', `${HEADER}\nSP001;Trà;2000;M3;Quán Ba`);
  await expect(load('products', `${HEADER}\nSP001;Sách;3000;M4;Quán Bốn`)).rejects.toThrow(
    'row 2: product SP001 belongs to merchant M3, so M4 must',
  );
  expect(await found('products', 'id', 'SP001')).toMatchObject({ name: 'Trà', merchant_id: 'M3' });
});

test.each([
  ['\t', 3],
  [',', 3],
  [';', 2],
])('a stray quotation mark in a file separated by %j does not make one row of %i', async (by, count) => {
  const rows = [
    ['description', 'sku', 'name', 'price', 'merchant_id', 'merchant_name'],
    ['"Siêu mỏng', 'T1', 'Ti vi', '5000', 'M5', 'Quán'],
    ...(count > 2 ? [['Bền', 'T2', 'Loa', '6000', 'M5', 'Quán']] : []),
    ['Màn 43"', 'T3', 'Màn hình', '7000', 'M5', 'Quán'],
  ];
  for (const arrange of [(row) => row, (row) => row.toReversed()]) {
    await expect(load('products', rows.map((row) => arrange(row).join(by)).join('\n'))).rejects.toThrow(
      'row 2: a cell starts with a quotation mark',
    );
  }
});

test('a description with line breaks and commas, and an emoji, stay as written', async () => {
  const description = 'Nhỏ, nhẹ, bền, rẻ, đẹp, tốt, gọn\nĐỏ, xanh, vàng, tím, đen, trắng, nâu';
  const header = `${HEADER.replaceAll(';', ',')},description`;
  await load('products', `${header}\nE1,Áo 👨‍💻\u2060,2000,M6,Quán,"${description}"`);
  expect(await found('products', 'id', 'E1')).toMatchObject({ name: 'Áo 👨‍💻', description });
});

test('the same file after sales says which stock it puts back, and a dry run says so first', async () => {
  const file = `${HEADER};stock\nK1;Trà;2000;M7;Quán;7\nK2;Sữa;2000;M7;Quán;3`;
  await load('products', `${file}\nK3;Cũ;2000;M7;Quán;1`);
  await api.db.updateTable('products').set({ stock: 5 }).where('id', '=', 'K1').execute();
  const next = `${file}\nK4;Mới;2000;M7;Quán;1`;
  const summary = 'Imported products: 3, merchants: 1. Withdrawn: 1 (K3). Stock changed: 1 (K1 from 5 to 7).';
  const before = await stored('products', 'id');
  expect(await importReport(api, 'products', next, { dryRun: true })).toMatchObject({
    summary,
    findings: [
      { title: 'Thêm mới', rows: [['products', 'K4']] },
      { title: 'Thay đổi', rows: [['products', 'K1: stock']] },
      { title: 'Gỡ bỏ', rows: [['products', 'K3']] },
    ],
    changes: [
      expect.any(String),
      'products: new 1 (K4), changed 1 (K1: stock), withdrawn 1 (K3), unchanged 1.',
    ],
  });
  expect(await stored('products', 'id')).toEqual(before);
  expect(await load('products', next)).toBe(summary);
});
