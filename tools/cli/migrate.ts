import { readConfig } from '../../server/platform/config';
import { upgradeDatabase } from '../../server/platform/database/open';
import { nameUnnamedDatabase, type Command } from './options';

export const migrate: Command = {
  takes: [],
  options: ['config', 'production'],
  async run() {
    const config = readConfig(process.env, false);
    for (const name of await upgradeDatabase(config, () => undefined)) console.log(`Applied ${name}.`);
    console.log('The database is up to date.');
    nameUnnamedDatabase(config, 'is the database in');
  },
};
