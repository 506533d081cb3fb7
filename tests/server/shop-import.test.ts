import { expect, test } from 'vitest';
import { formatDateTime } from '../../src/contract/rules/dates';
import { useApi } from './harness';
import { loadFile } from './load-file';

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
