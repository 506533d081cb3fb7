import { lock } from '../database/dialect';
import type { Importer } from '../feature';
import type { Store } from '../services';

/** All or nothing, and one at a time. Customers see the old data until it ends. */
export const runImport = (importer: Importer, file: Uint8Array, store: Store) =>
  store.db.transaction().execute(async (db) => {
    await lock(db, 'import');
    return importer.load(file, { ...store, db });
  });
