import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { batched } from '../../server/platform/database/batched';
import { UNCOUNTED } from '../../server/platform/database/postgres-session';
import { insertRow, prepared } from '../../server/platform/database/prepared';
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

test('a prepared statement takes each call’s arguments, beside the values that it was built with', async () => {
  const between = prepared((db, from, to) =>
    db
      .selectFrom('facts')
      .select('name')
      .where('name', '<=', to)
      .where('value', '=', 'kept')
      .where('name', '>=', from),
  );
  await insertRow(api.db, 'facts', { name: 'p1', value: 'kept' });
  await insertRow(api.db, 'facts', { value: 'kept', name: 'p2' });
  await insertRow(api.db, 'facts', { name: 'p3', value: 'other' });
  expect(await between(api.db, 'p1', 'p1')).toEqual([{ name: 'p1' }]);
  expect(await between(api.db, 'p2', 'p3')).toEqual([{ name: 'p2' }]);
});

// On PostgreSQL these travel with the commit.
test.each([
  ['insert', (db) => insertRow(db, 'facts', { name: 'mode', value: '' })],
  [
    'update',
    (db) =>
      db
        .updateTable('facts')
        .set({ name: 'mode' })
        .where('name', '=', 'undone')
        .modifyEnd(UNCOUNTED)
        .execute(),
  ],
])('an %s that fails as the last statement undoes its transaction', async (_name, fail) => {
  const work = api.db.transaction().execute(async (db) => {
    await store(db, 'undone', 'undone');
    await fail(db);
  });
  await expect(work).rejects.toThrow(/unique/i);
  expect(await namesOf(api.db, 'undone')).toEqual([]);
});
