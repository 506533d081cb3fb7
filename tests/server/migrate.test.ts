import { join } from 'node:path';
import { Kysely, sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readConfig } from '../../server/platform/config';
import { migrate } from '../../server/platform/database/migrate';
import { openDatabase } from '../../server/platform/database/open';
import { sqliteLanes } from '../../server/platform/database/sqlite';
import { migrate as migrateCommand } from '../../tools/cli/migrate';
import { lastingDatabase, startApi } from './harness';
import { releasedDatabase } from './released-database';

const open = (env) => openDatabase(readConfig(env, true), () => undefined);

test('neither a server nor a command opens a database that a newer version has migrated', async () => {
  const env = await lastingDatabase();
  const db = await open(env);
  await db.insertInto('kysely_migration').values({ name: '999-later', timestamp: '' }).execute();
  await db.destroy();
  const message = /^Cannot use the database .*a newer version .*999-later.*restore the backup/;
  await expect(startApi({ production: true, env })).rejects.toThrow(message);
  await expect(open(env)).rejects.toThrow(message);
});

test("other commands leave an earlier version's database alone until `migrate` has run", async () => {
  const env = await releasedDatabase();
  await expect(open(env)).rejects.toThrow('run "telco-webview migrate"');

  for (const name of ['DATABASE_URL', 'DATA_DIR']) vi.stubEnv(name, env[name]);
  const printed = vi.spyOn(console, 'log').mockImplementation(() => undefined);
  onTestFinished(() => void (vi.unstubAllEnvs(), printed.mockRestore()));
  await migrateCommand.run([], {});
  expect(printed.mock.calls[0]).toEqual(['Applied 040-order-states.']);
  printed.mockClear();
  await migrateCommand.run([], {});
  expect(printed.mock.calls).toEqual([['The database is up to date.']]);
  await (await open(env)).destroy();
});

test('a migration can rebuild a SQLite table that others refer to, but cannot lose their rows', async () => {
  const db = new Kysely({
    dialect: sqliteLanes(join((await lastingDatabase()).DATA_DIR, 'test.sqlite')).ordinary,
  });
  onTestFinished(() => db.destroy());
  const steps = (...statements) => ({
    async up(inside) {
      for (const statement of statements) await sql.raw(statement).execute(inside);
    },
  });
  const first = steps(
    'create table parents (id integer primary key)',
    'create table children (parent_id integer references parents (id) on delete cascade)',
    'insert into parents values (1)',
    'insert into children values (1)',
  );
  const rebuild = (rows) =>
    steps(
      "create table copy (id integer primary key, name text not null default '')",
      `insert into copy (id) select id from parents limit ${rows}`,
      'drop table parents',
      'alter table copy rename to parents',
    );
  const addOrphan = () => db.insertInto('children').values({ parent_id: 2 }).execute();
  await migrate(db, { 1: first });

  await expect(migrate(db, { 1: first, 2: rebuild(0) })).rejects.toThrow(
    'children without its row in parents',
  );
  await expect(addOrphan()).rejects.toThrow('FOREIGN KEY');

  expect(await migrate(db, { 1: first, 2: rebuild(1) })).toEqual(['2']);
  expect(await db.selectFrom('parents').selectAll().execute()).toEqual([{ id: 1, name: '' }]);
  expect(await db.selectFrom('children').selectAll().execute()).toEqual([{ parent_id: 1 }]);
  await expect(addOrphan()).rejects.toThrow('FOREIGN KEY');
});
