// One transaction around a large import would lock SQLite, and a merchant's orders on PostgreSQL, for all its length.
// So its changes wait here, unseen, until the whole file has passed. Accepting it is the one step that decides: before
// that nothing is stored, and after it everything is, in short transactions, by whoever finds it unfinished.
import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { lock, remeasure } from '../database/dialect';
import type { Database } from '../database/tables';
import { OperatorError } from '../operator-error';
import type { Store } from '../services';
import { storeChange, type Change } from './changes';
import type { Importer } from './plan';
import type { ImportRow } from '../database/schema/platform';

/** How long one transaction goes on taking further changes. As long a pause follows it. */
const SLICE_MS = 100;
/** An import that is this silent has been killed. */
const SILENCE_MS = { reading: 60_000, accepted: 5000, dropped: 5000 };

const currentImport = (db: Database) => db.selectFrom('imports').selectAll().executeTakeFirst();

const isAbandoned = ({ state, touched_at }: ImportRow) => Date.now() - touched_at > SILENCE_MS[state];

/** Gives the new import's id, unless another is under way. */
export async function begin(db: Database, kind: string): Promise<string | undefined> {
  const begun = await db
    .insertInto('imports')
    .values({ slot: 1, id: randomUUID(), kind, state: 'reading', touched_at: Date.now() })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  return begun?.id;
}

/** False where the import was no longer being read. */
async function move(db: Database, id: string, state: ImportRow['state']): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('imports')
    .set({ state, touched_at: Date.now() })
    .where((where) => where.and({ id, state: 'reading' }))
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

export const drop = (db: Database, id: string) => move(db, id, 'dropped');

/** Gives a sign of life, or accepts the file. */
export async function advance(db: Database, id: string, state: 'reading' | 'accepted'): Promise<void> {
  if (await move(db, id, state)) return;
  throw new OperatorError(
    '  It stood still for over a minute, and was taken to have been killed. Run it again.',
  );
}

export const append = (db: Database, id: string, change: Change) =>
  db.transaction().execute(async (inside) => {
    await advance(inside, id, 'reading');
    await inside
      .insertInto('import_changes')
      .values({ body: JSON.stringify(change) })
      .execute();
  });

/** Answers how many changes it dealt with, and whether more remain. Adds the tables that it wrote to `written`. */
async function settleSlice(store: Store, id: string, importers: Map<string, Importer>, written: Set<string>) {
  const { db } = store;
  await lock(db, 'import');
  const start = performance.now();
  const current = await db
    .updateTable('imports')
    .set({ touched_at: Date.now() })
    .where('id', '=', id)
    .where('state', '!=', 'reading')
    .returningAll()
    .executeTakeFirst();
  if (!current) return { count: 0, more: false };
  const importer = importers.get(current.kind);
  if (!importer && current.state === 'accepted') {
    throw new OperatorError(`A later release must finish its import of ${current.kind}.`);
  }
  for (let count = 0; ; count++) {
    if (count && performance.now() - start > SLICE_MS) return { count, more: true };
    const next = await db
      .deleteFrom('import_changes')
      .where('id', '=', db.selectFrom('import_changes').select('id').orderBy('id').limit(1))
      .returning('body')
      .executeTakeFirst();
    if (!next) {
      await db.deleteFrom('imports').execute();
      return { count, more: false };
    }
    if (current.state !== 'accepted') continue;
    const change = JSON.parse(next.body) as Change;
    await (importer?.store ?? storeChange)(change, store);
    written.add(change.table);
  }
}

/** Stores an accepted import, or clears a dropped one away. Yields how many changes each transaction took. */
export async function* settle(store: Store, id: string, importers: Map<string, Importer>) {
  const written = new Set<string>();
  for (let slice = 1; ; slice++) {
    const { count, more } = await store.db
      .transaction()
      .execute((db) => settleSlice({ ...store, db }, id, importers, written));
    yield count;
    if (!more) return;
    const hasDoubled = Number.isInteger(Math.log2(slice));
    if (hasDoubled) await remeasure(store.db, [...written]);
    await pause(SLICE_MS);
  }
}

/** Deals with what a killed import left behind. Says what it found. */
export async function finishAbandoned(
  store: Store,
  importers: Map<string, Importer>,
  stopping?: AbortSignal,
) {
  const found = await currentImport(store.db);
  if (!found || !isAbandoned(found)) return undefined;
  await drop(store.db, found.id);
  const slices = settle(store, found.id, importers);
  while (!stopping?.aborted && !(await slices.next()).done);
  return found;
}
