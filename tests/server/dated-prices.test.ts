import { expect, onTestFinished, test } from 'vitest';
import { startApi } from './harness';
import { importReport, loadFile } from './load-file';
import { inDays, order } from './offer-steps';
import { serviceInfo } from './orders';

const HEADER = 'package_id,name,devices,months,price,list_price,recommended,trial_days,starts_at';
const file = (...rows) => [HEADER, ...rows.map((row) => `3903,Gói,5,${row}`)].join('\n');

async function start() {
  const api = await startApi();
  onTestFinished(() => api.close());
  await loadFile(api, 'packages', file('3,150000,(none),,,', '12,500000,,,,'));
  const me = await api.signIn();
  const listed = async () => (await me.service('get_list_sa_services')).detail;
  const prices = async () => (await listed())[0].SalesPolicyServices.map(({ PriceVAT }) => PriceVAT);
  return { api, me, listed, prices, pass: (advanceDays) => api.post('/sandbox/clock', { advanceDays }) };
}

test('each list is in force from its start until the next, and an undated file leaves later ones alone', async () => {
  const { api, me, listed, prices, pass } = await start();
  const sale = file(`3,120000,150000,có,7,${inDays(3)}`, `3,160000,,,,${inDays(10)}`);
  expect(await loadFile(api, 'packages', sale)).toContain(`A list starts on ${inDays(3).slice(0, 10)}`);
  expect(await prices()).toEqual([150_000, 500_000]);
  expect(await loadFile(api, 'packages', file('3,140000,,,,'))).toContain('still follows');
  expect((await order(me)).detail.total_payment).toBe(140_000);

  await pass(4);
  expect(await listed()).toMatchObject([
    { TrialDays: 7, SalesPolicyServices: [{ PriceVAT: 120_000, ListPrice: 150_000, Recommended: true }] },
  ]);
  expect((await order(me)).detail.total_payment).toBe(120_000);
  await pass(7);
  expect((await listed())[0].SalesPolicyServices).toEqual([
    { PrePaid: 3, PriceVAT: 160_000, Title: '3 tháng' },
  ]);
});

test('an order keeps its price, and one that names the total that was shown is refused at any other', async () => {
  const { api, me } = await start();
  const { order_id } = (await order(me)).detail;
  await loadFile(api, 'packages', file('3,170000,,,,'));
  expect((await order(me, { total: 150_000 })).detail).toEqual({ reason: 'TOTAL_CHANGED' });
  await api.webhook({ order_id, transaction_id: 'T1', status: 'SUCCESS', amount: 150_000 });
  expect((await serviceInfo(me)).packageMonth).toBe(3);
});

test('a dry run compares a later list with the one that it follows', async () => {
  const { api } = await start();
  const from = inDays(3);
  const later = `${HEADER}\n3901,Gói nhỏ,1,3,60000,,,,${from}`;
  const report = await importReport(api, 'packages', later, { dryRun: true });
  const { summary, findings } = report;
  expect(JSON.stringify(report)).toContain(`3901 for 3 months from ${from}`);
  expect(summary).toContain(`Withdrawn from ${from}: 3903.`);
  expect(findings.map(({ title, count }) => `${title} ${count}`)).toEqual([
    'Gói cước thay đổi 0',
    'Gói cước mới 1',
    'Ngừng bán 2',
  ]);
});

test('a new recommendation takes the place of the old, and a list price that is reached is not shown', async () => {
  const { api, listed } = await start();
  await loadFile(api, 'packages', file('3,120000,150000,yes,,', '12,500000,,,,'));
  await loadFile(api, 'packages', file('3,150000,,,,', '12,500000,,yes,,'));
  const plans = (await listed())[0].SalesPolicyServices;
  expect(plans.map(({ ListPrice, Recommended }) => [ListPrice, Recommended])).toEqual([
    [undefined, undefined],
    [undefined, true],
  ]);
});

test('a list that contradicts itself is refused, and one that is already overtaken is said to be', async () => {
  const { api, prices } = await start();
  for (const [rows, message] of [
    [['3,150000,140000,,,'], 'list_price is below price'],
    [['3,150000,,yes,,', '6,250000,,yes,,'], 'already has a recommended plan in row 2'],
    [['3,150000,,,7,', '6,250000,,,14,'], 'has other trial_days in row 2'],
  ])
    await expect(loadFile(api, 'packages', file(...rows))).rejects.toThrow(message);
  await loadFile(api, 'packages', file(`3,130000,,,,${inDays(-1)}`));
  expect(await loadFile(api, 'packages', file(`3,110000,,,,${inDays(-5)}`))).toContain('is not in force');
  expect(await prices()).toEqual([130_000]);
});
