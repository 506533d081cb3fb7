import { readConfig } from '../../server/platform/config';
import { upgradeDatabase } from '../../server/platform/database/open';
import { DATABASE_OPTIONS, isProduction, type Command } from './options';

export const migrate: Command = {
  takes: [],
  options: [...DATABASE_OPTIONS],
  async run(_values, options) {
    const config = readConfig(process.env, isProduction(options));
    for (const name of await upgradeDatabase(config, () => undefined)) console.log(`Applied ${name}.`);
    console.log('The database is up to date.');
  },
};
