import { resolve } from 'node:path';
import { readConfig } from '../../server/config';
import { openDatabase } from '../../server/database/open';
import { partsOf } from '../../server/feature-parts';
import { readInputFile } from '../../server/import/input-file';
import { runImport } from '../../server/import/run-import';
import { OperatorError } from '../../server/operator-error';
import { features } from '../../server/registry';
import { loadSettings } from '../settings/load-settings';
import { usageError, type Command } from './options';

const LARGEST_FILE = 50 * 1024 * 1024;

export const importFile: Command = {
  takes: ['KIND', 'FILE'],
  // The database knows its own mode, but an operator may well give every command the same flags.
  options: ['config', 'production'],
  async run([kind = '', file = ''], options) {
    const importers = partsOf(features, 'importers');
    const importer = importers.get(kind.toLowerCase());
    if (!importer)
      throw usageError(`Cannot import "${kind}". The kinds are ${[...importers.keys()].join(', ')}.`);
    const { settings } = await loadSettings(options.config);
    const bytes = await readInputFile(file, LARGEST_FILE);
    const config = readConfig(process.env, false);
    const db = await openDatabase(config, () => undefined);
    try {
      console.log(await runImport(importer, bytes, { db, config, settings, now: Date.now() }));
      // Without the server's environment, an import would fill a database that nobody reads.
      if (!config.databaseUrl && !process.env.DATA_DIR)
        console.error(
          `Neither DATABASE_URL nor DATA_DIR is set, so this went into ${resolve(config.dataDir)}.`,
        );
    } catch (error) {
      throw error instanceof OperatorError
        ? new OperatorError(`${file}: nothing was imported.\n${error.message}`)
        : error;
    } finally {
      await db.destroy();
    }
  },
};
