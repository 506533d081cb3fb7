import { readConfig } from '../../server/config';
import { backUp } from '../../server/database/backup';
import type { Command } from './options';

export const backup: Command = {
  takes: ['FILE'],
  options: ['config', 'production'],
  async run([file = '']) {
    await backUp(readConfig(process.env, false), file);
    console.log(`Wrote ${file}.`);
  },
};
