import { readConfig } from '../../server/platform/config';
import { claimDatabase } from '../../server/platform/database/claim';
import { readFact } from '../../server/platform/database/facts';
import { openDatabase } from '../../server/platform/database/open';
import { loadSettings } from '../settings/load-settings';
import { isProduction, type Options } from './options';

/** The database that the environment names, for a command that works beside the server. Close it with `db.destroy()`. */
export async function openStore(options: Options) {
  const { settings } = await loadSettings(options.config);
  const asked = readConfig(process.env, isProduction(options), settings);
  const db = await openDatabase(asked, () => undefined);
  try {
    if (!asked.production) await claimDatabase(db, false);
    // A database that a sandbox has claimed is one with or without the flag.
    const config = readConfig(process.env, (await readFact(db, 'mode')) !== 'sandbox', settings);
    return { db, config, settings };
  } catch (error) {
    await db.destroy();
    throw error;
  }
}
