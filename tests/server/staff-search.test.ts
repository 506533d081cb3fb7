import { beforeAll, expect, test, vi } from 'vitest';
import { useApi } from './harness';
import { loadFile } from './load-file';
import { shopOn } from './shop-steps';
import { staffOn } from './staff-steps';

const api = useApi();
const { addProduct, cartOf } = shopOn(api);
let staff, code;

beforeAll(async () => {
  staff = await staffOn(api);
  await loadFile(
    api,
    'contracts',
    'contract_no,customer_id,fullname,phone,address,email,id_number\n0045120,K1,Khách,02438123456,Số 1,An@Example.com,079090000001',
  );
  const { me, cod } = await cartOf(await addProduct());
  const theirs = ['customer_id', '=', me.customerId];
  await api.db
    .updateTable('delivery_addresses')
    .set({ fullname: 'Đỗ Thị Ánh', phone: '0987000111' })
    .where(...theirs)
    .execute();
  await cod();
  await api.db
    .deleteFrom('delivery_addresses')
    .where(...theirs)
    .execute();
  ({ code } = await api.db
    .selectFrom('orders')
    .select('code')
    .where(...theirs)
    .where('method', '=', 'cash')
    .executeTakeFirst());
  await staff.get('fulfil', { code, step: 'packed', tracking_code: '', reason: '' });
  await staff.get('fulfil', { code, step: 'shipped', tracking_code: 'Vd-12ab', reason: '' });
  await api.db.insertInto('gifts').values({ code: 'Q0AB1234', title: 'Quà', order_code: code }).execute();
  const invoice = { kind: 'invoice', amount: 1, state: 'issued', number: '0000731', requested_at: 1 };
  await api.db
    .insertInto('invoices')
    .values({ ...invoice, order_code: code, customer_id: me.customerId })
    .execute();
});

test.each(['+84 24 3812 3456', '(024) 3812 3456', 'an@example.COM', '079 090 000 001', '45120'])(
  '%s finds the customer',
  async (query) => expect((await staff.get('search', { query })).customers).toMatchObject([{ id: 'K1' }]),
);

test.each(['VD-12AB', 'vd-12ab', '0000731', '731', 'qoab-1234', '+84 987 000 111', 'đỗ thị ánh'])(
  '%s finds the order',
  async (query) => expect((await staff.get('search', { query })).orders).toMatchObject([{ code }]),
);

test.skipIf(process.env.TEST_DATABASE_URL)('no search reads a whole table', async () => {
  const compiled = vi.spyOn(Object.getPrototypeOf(api.db.getExecutor()), 'compileQuery');
  for (const query of ['0987000111', 'an@example.com', 'Đỗ Thị Ánh']) await staff.get('search', { query });
  const queries = compiled.mock.results
    .map(({ value }) => value)
    .filter(({ sql }) => /^select.*(union|->>)/s.test(sql));
  compiled.mockRestore();
  expect(queries.length).toBeGreaterThan(8);
  for (const query of queries) {
    const { rows } = await api.db.executeQuery({ ...query, sql: `explain query plan ${query.sql}` });
    const steps = rows.map(({ detail }) => detail);
    expect(steps.join(), query.sql).toContain('SEARCH');
    expect(
      steps.filter((step) => step.startsWith('SCAN')),
      query.sql,
    ).toEqual([]);
  }
});

test('the list of orders can be paged as far as any other list', async () => {
  expect(await staff.get('orders', { page: 101 })).toEqual({ items: [], has_more: false });
});
