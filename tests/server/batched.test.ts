import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { batched } from '../../server/platform/database/batched';
import { useApi } from './harness';

const api = useApi({ production: true });

const namesOf = batched((db, value) =>
  db.selectFrom('facts').select('name').where('value', '=', value).orderBy('name', 'desc').limit(sql.lit(2)),
);
const store = (db, value, ...names) =>
  db
    .insertInto('facts')
    .values(names.map((name) => ({ name, value })))
    .execute();

test('calls that arrive together each get their own rows, in order and within the limit', async () => {
  const keys = ['7', '07', 'Khách "Mẫu"', "\\', null", ...Array.from({ length: 20 }, (_, i) => `key ${i}`)];
  for (const key of keys) await store(api.db, key, `${key}/1`, `${key}/3`, `${key}/2`);
  const asked = ['nobody', ...keys, '7'];
  expect(await Promise.all(asked.map((key) => namesOf(api.db, key)))).toEqual(
    asked.map((key) => (key === 'nobody' ? [] : [{ name: `${key}/3` }, { name: `${key}/2` }])),
  );
});

test('a call sees what was written just before it, in a transaction too', async () => {
  expect(await namesOf(api.db, 'late')).toEqual([]);
  await api.db.transaction().execute(async (db) => {
    await store(db, 'late', 'inside');
    expect(await namesOf(db, 'late')).toEqual([{ name: 'inside' }]);
  });
  expect(await namesOf(api.db, 'late')).toEqual([{ name: 'inside' }]);
});

test('a fault reaches every call of its batch', async () => {
  const broken = batched((db, key) => db.selectFrom('absent').select('name').where('name', '=', key));
  const outcomes = await Promise.allSettled(['a', 'b'].map((key) => broken(api.db, key)));
  expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'rejected']);
});
