import { readConfig } from '../../server/platform/config';
import { backUp } from '../../server/platform/database/backup';
import { DATABASE_OPTIONS, isProduction, type Command } from './options';

export const backup: Command = {
  takes: ['FILE'],
  options: [...DATABASE_OPTIONS],
  async run([file = ''], options) {
    await backUp(readConfig(process.env, isProduction(options)), file);
    console.log(`Wrote ${file}.`);
  },
};
