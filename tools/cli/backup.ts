import { readConfig } from '../../server/platform/config';
import { backUp } from '../../server/platform/database/backup';
import type { Command } from './options';

export const backup: Command = {
  takes: ['FILE'],
  options: ['config', 'production'],
  async run([file = '']) {
    await backUp(readConfig(process.env, false), file);
    console.log(`Wrote ${file}.`);
  },
};
