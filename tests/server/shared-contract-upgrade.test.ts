import { expect, onTestFinished, test } from 'vitest';
import { startApi } from './harness';
import { operatorOn } from './operator-steps';
import { releasedDatabase } from './released-database';

test('two accounts that a release left on one contract both keep their time and their payer', async () => {
  let older;
  const env = await releasedDatabase(async (db) => {
    older = await db.selectFrom('subscriptions').selectAll().where('state', '=', 'active').executeTakeFirst();
    await db
      .insertInto('subscriptions')
      .values({ ...older, id: 900, phone: '0977000111' })
      .execute();
  });
  const api = await startApi({ production: true, env });
  onTestFinished(api.close);
  const { get } = await operatorOn(api);
  const newer = await get('subscriptions/get', { phone: '0977000111' });
  expect(await get('subscriptions/get', { phone: older.phone })).toMatchObject({
    contract_no: `${newer.contract_no}#${older.id}`,
    customer_id: newer.customer_id,
    expires_at: new Date(Number(older.expires_at)).toISOString(),
  });
});
