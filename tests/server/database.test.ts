// What SQLite does beside another process, and on a full disk.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { Sqlite } from '../../server/platform/database/sqlite-driver';
import { writeFact } from '../../server/platform/database/facts';
import { startApi } from './harness';
import { standalone } from './orders';

async function startOnFile() {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'telco-webview-'));
  onTestFinished(() => rmSync(DATA_DIR, { recursive: true }));
  const api = await startApi({ env: { DATA_DIR, DATABASE_URL: '' } });
  onTestFinished(api.close);
  return { ...api, file: join(DATA_DIR, 'telco-webview.sqlite') };
}

test("while another process writes, reads are answered, writes wait, and a notice's goes first", async () => {
  const api = await startOnFile();
  const customer = await api.signIn();
  const other = new Sqlite(api.file).exec('begin immediate');
  const done = [];
  const store = (db, name) => writeFact(db, name, '').then(() => done.push(name));
  const writes = [store(api.db, 'first'), store(api.db, 'second'), store(api.services.reservedDb, 'notice')];
  expect(await customer.service('order_history')).toMatchObject({ status: 1 });
  expect(done).toEqual([]);
  other.exec('commit').close();
  await Promise.all(writes);
  expect(done).toEqual(['first', 'notice', 'second']);
});

test('a full disk gives 503 and its cause, and the server is not ready until there is room', async () => {
  const api = await startOnFile();
  const limitPages = (count) =>
    api.db.transaction().execute((db) => sql.raw(`pragma max_page_count = ${count}`).execute(db));
  const ready = async () => (await api.app.request('/ready')).status;
  const customer = await api.signIn();
  expect(await ready()).toBe(200);
  // The migrations leave free pages, which would take more orders than one customer may place.
  await sql`vacuum`.execute(api.db);
  await limitPages(1);
  let placed = -1;
  let answer;
  do {
    const phone = `09${String(++placed).padStart(8, '0')}`;
    answer = await customer.service('create_sa_order', standalone(phone));
  } while (answer.status === 1);

  expect(answer).toMatchObject({ http: 503, msg: expect.stringContaining('tạm gián đoạn') });
  expect(api.logs.filter(({ level }) => level === 'error')).toMatchObject([
    { event: 'database unavailable', code: 'SQLITE_FULL', message: 'database or disk is full' },
  ]);
  expect(await ready()).toBe(503);
  const own = api.db.selectFrom('orders').select('id').where('customer_id', '=', customer.customerId);
  expect(await own.execute()).toHaveLength(placed);
  await limitPages(1_000_000);
  expect(await ready()).toBe(200);
});
