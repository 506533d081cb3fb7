import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { formatDateTime, formatIsoDate } from '../../src/contract/rules/dates';
import { totalsOf } from '../../src/contract/staff-books';
import { JOBS, payThrough } from './gateway-steps';
import { lastingDatabase, startApi } from './harness';
import { loadFile } from './load-file';
import { chargesOf, passMinutes, place, standalone, stateOf } from './orders';
import { staffOn } from './staff-steps';
import { xlsx } from './workbooks';

async function server(env = {}) {
  const api = await startApi({ env });
  onTestFinished(() => api.close());
  return api;
}

async function order(api) {
  const customer = await api.signIn();
  return { customer, id: await place(customer, standalone(customer.phone)) };
}

async function sale(api, gateway) {
  const { customer, id } = await order(api);
  await payThrough(api, customer, id, gateway);
  return (await chargesOf(api, id))[0];
}

const statementOf = (charges) =>
  [
    'gateway,transaction_id,amount,paid_at',
    ...charges.map(({ gateway, transaction_id, amount, received_at }) =>
      [gateway, transaction_id, amount, formatDateTime(received_at)].join(),
    ),
  ].join('\n');

const everyCharge = (api) => api.db.selectFrom('charges').selectAll().orderBy('order_id').execute();

test('a statement is matched line by line, and a second run changes nothing', async () => {
  const api = await server();
  const [equal, unequal, absent] = [
    await sale(api, 'vnpay'),
    await sale(api, 'vnpay'),
    await sale(api, 'vnpay'),
  ];
  const otherGateway = await sale(api, 'momo');
  const unknown = Array.from({ length: 40 }, (_, index) => ({
    ...equal,
    transaction_id: `X${index}`,
    amount: 20_000,
  }));
  const file = statementOf([equal, { ...unequal, amount: 140_000 }, ...unknown]);
  const before = await everyCharge(api);
  const rehearsed = await loadFile(api, 'statement', file, { dryRun: true });
  expect(await everyCharge(api)).toEqual(before);

  const summary = await loadFile(api, 'statement', file);
  expect(summary).toBe(rehearsed);
  expect(summary).toContain('Lines: 42, matched: 1.');
  expect(summary).toMatch(/now in review: 40\.(\n {2}vnpay X\d+ .* statement 20000 ours none){40}/);
  expect(summary).toMatch(
    RegExp(`differ: 1.\n  vnpay ${unequal.transaction_id} .* statement 140000 ours 150000`),
  );
  expect(summary).toMatch(
    RegExp(`lacks: 1.\n  vnpay ${absent.transaction_id} .* statement none ours 150000`),
  );
  expect(summary).not.toContain(`momo ${otherGateway.transaction_id}`);
  expect((await (await staffOn(api)).get('counts')).review).toBe(40);

  const after = await everyCharge(api);
  expect(await loadFile(api, 'statement', file)).toMatch(/now in review: 0\.\n.*in review already: 40\./);
  expect(await everyCharge(api)).toEqual(after);
});

test('a statement with a mistake stores nothing, and the console explains it in Vietnamese', async () => {
  const api = await server();
  const staff = await staffOn(api);
  const HEADER = 'gateway,transaction_id,amount,paid_at';
  const under = (row) => `${HEADER}\nmomo,A,20000,2031-03-05\n${row}`;
  for (const [file, message] of [
    [under('momo,A,20000,2031-03-05'), 'Dòng 3: giao dịch momo A đã có ở dòng 2.'],
    [under('zalopay,B,20000,2031-03-05'), 'cột gateway "zalopay" phải là một trong: vnpay, momo, webhook.'],
    [under('momo,B,-20000,2031-03-05'), 'cột amount "-20000" phải là số nguyên dương'],
    [under('momo,B,150,2031-03-05'), 'dưới 1.000đ'],
    [under('momo,B,9000000000,2031-03-05'), 'phải từ 0 đến'],
    [under('momo,3.1E+09,20000,2031-03-05'), 'đã bị Excel đổi thành số'],
    [under('momo,B $1,20000,2031-03-05'), '"B $1" chỉ được có'],
    [under('momo,,20000,2031-03-05'), 'cột transaction_id đang để trống'],
    [under('momo,B,#REF!,2031-03-05'), 'là lỗi công thức'],
    [under('momo,B,20000,31/02/2031'), 'phải là ngày'],
    [under('momo,B,20000,47912'), 'số đếm ngày'],
    [under('momo,B,20,000,2031-03-05'), 'có nhiều ô hơn'],
    [under('momo,"B,20000,2031-03-05'), 'ngoặc kép chưa đóng'],
    [under('momo,B,,2031-03-05\n'.repeat(31)), 'ít nhất 1 lỗi nữa'],
    [`${HEADER},status\nmomo,A,20000,2031-03-05,failed`, 'Dòng tiêu đề: cột "status" có thể là'],
    [HEADER, 'Không có dòng nào'],
    [`${HEADER},số tiền`, 'Có hai cột cùng là amount'],
    ['gateway,amount\nmomo,1000', 'thiếu cột transaction_id, paid_at.'],
    ['', 'Không tìm thấy dòng tiêu đề'],
    [Buffer.from(under('momo,é,1000,2031-03-05'), 'latin1'), 'bảng mã UTF-8'],
    [Buffer.from('d0cf11e0', 'hex'), 'ở dạng .xlsx'],
    [Buffer.from('504b0304', 'hex'), 'Tệp bị hỏng'],
  ]) {
    const content = Buffer.from(file).toString('base64');
    expect
      .soft((await staff.ask('import', { kind: 'statement', name: 'a', content, dry_run: false })).msg)
      .toContain(message);
  }
  expect(await everyCharge(api)).toEqual([]);
});

test('the console rehearses a workbook, and stores it with a line in the audit trail', async () => {
  const api = await server();
  const staff = await staffOn(api, 'admin');
  const rows = [
    ['Cổng', 'Mã giao dịch', 'Số tiền', 'Thời gian'],
    ['MoMo', 'M1', 99_000, '25/03/2021 09:30'],
  ];
  const file = {
    kind: 'statement',
    name: 'momo.xlsx',
    content: Buffer.from(await xlsx({ A: rows })).toString('base64'),
  };
  const { findings } = await staff.get('import', { ...file, dry_run: true });
  expect(findings.flatMap((finding) => finding.rows)).toEqual([
    ['MoMo', '25/03/2021', '25/03/2021'],
    ['MoMo', 'M1', '25/03/2021 09:30', '99.000đ', '–'],
  ]);
  expect(await everyCharge(api)).toEqual([]);
  await staff.get('import', { ...file, dry_run: false });
  expect((await staff.get('review')).items).toMatchObject([
    { transaction_id: 'M1', amount: 99_000, can_refund: false },
  ]);
  expect((await staff.get('audit', { action: 'imported' })).items).toMatchObject([
    { detail: 'Sao kê · momo.xlsx' },
  ]);
});

test.each([
  ['delivers its order', false, 'PAID'],
  ['delivers nothing once staff have returned it', true, 'OPEN'],
])('money that a statement brought before its notice counts once, and %s', async (_, isReturned, state) => {
  const api = await server();
  const { customer, id } = await order(api);
  const money = { gateway: 'webhook', transaction_id: 'late', amount: 150_000, received_at: Date.now() };
  await loadFile(api, 'statement', statementOf([money]));
  const staff = await staffOn(api);
  if (isReturned)
    await staff.get('record-refund', {
      ...(await staff.get('review')).items[0],
      amount: undefined,
      reason: 'Đã trả',
    });
  await api.webhook({ ...money, order_id: id, status: 'SUCCESS' });
  expect([await stateOf(customer, id), (await everyCharge(api)).length]).toEqual([state, 1]);
});

// The copy is SQLite's. On PostgreSQL the deploy tests restore a dump.
test.skipIf(process.env.TEST_DATABASE_URL)('a statement makes a restored database whole', async () => {
  const [live, restored] = [await lastingDatabase(), await lastingDatabase()];
  const api = await server(live);
  await sale(api, 'vnpay');
  const backup = join(live.DATA_DIR, 'backup');
  await sql`vacuum into ${backup}`.execute(api.db);
  const lost = [await sale(api, 'vnpay'), await sale(api, 'momo')];
  const statement = statementOf(await everyCharge(api));
  const period = { from: formatIsoDate(Date.now() - 60_000), to: formatIsoDate(Date.now()) };

  copyFileSync(backup, join(restored.DATA_DIR, 'telco-webview.sqlite'));
  const again = await server(restored);
  const staff = await staffOn(again);
  expect(totalsOf((await staff.get('takings', period)).rows).received).toBe(150_000);
  await loadFile(again, 'statement', statement);
  await passMinutes(again, 30);
  await again.work(...JOBS);
  expect(totalsOf((await staff.get('takings', period)).rows)).toMatchObject({
    received: 450_000,
    owed: 300_000,
  });
  expect((await staff.get('review')).items.map(({ transaction_id }) => transaction_id).sort()).toEqual(
    lost.map(({ transaction_id }) => transaction_id).sort(),
  );
});
