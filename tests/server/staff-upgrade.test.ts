import { expect, onTestFinished, test } from 'vitest';
import { signToken } from '../../server/platform/auth/tokens';
import { addAccount } from '../../server/staff/accounts';
import { formatIsoDate } from '../../src/contract/rules/dates';
import { releasedDatabase, WRITTEN_AT } from './released-database';
import { startApi } from './harness';
import { paths } from './shop-steps';
import { staffOn } from './staff-steps';

test("the released version's invoices and parcels join the queues, and its takings the books", async () => {
  const env = await releasedDatabase(async (db) => {
    await db
      .updateTable('shop_orders')
      .set({ invoice: '{"company":"Công ty Mẫu","tax_code":"0100000000","address":"Số 1","email":""}' })
      .execute();
    await db
      .updateTable('subscription_orders')
      .set({ invoice: '{"fullname":"Khách Mẫu","address":"Số 1"}' })
      .execute();
  });
  const upgraded = await startApi({ production: true, env });
  onTestFinished(upgraded.close);
  const account = { name: 'mau', password: 'a sample password' };
  await addAccount(upgraded.db, account.name, 'finance', account.password);
  const { get } = await staffOn(upgraded, account);
  expect((await get('invoices')).items.map(({ amount }) => amount).sort((a, b) => a - b)).toEqual([
    60_000, 90_000, 150_000,
  ]);
  const day = formatIsoDate(WRITTEN_AT);
  expect((await get('takings', { from: day, to: day })).rows.reduce((sum, { sales }) => sum + sales, 0)).toBe(
    210_000,
  );

  // Such a parcel may have left long ago, so its customer must not be able to cancel it.
  const { items } = await get('parcels', { stage: 'confirmed' });
  expect(items).toMatchObject([{ cash_due: 90_000, predates_steps: true }]);
  const me = await upgraded.session(await signToken(upgraded.services, 'app', 'C1', 60_000));
  expect((await me.event(paths.order, 'cancel', { order_code: items[0].code })).status).toBe(0);
});
