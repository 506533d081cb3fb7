import { writeFile } from 'node:fs/promises';
import { declarations } from '../api/declarations';
import { describeApi } from '../api/openapi';
import { loadSettings } from '../settings/load-settings';
import type { Command } from './options';
import { readBuiltJson } from './package-files';

export const openapi: Command = {
  takes: [],
  options: ['config'],
  async run(_values, options) {
    const { settings } = await loadSettings(options.config);
    const { version } = await readBuiltJson<{ version: string }>('../package.json');
    console.log(JSON.stringify(describeApi(settings, version), null, 2));
  },
};

export const types: Command = {
  takes: [],
  options: ['config', 'out'],
  async run(_values, options) {
    const text = declarations((await loadSettings(options.config)).settings);
    if (options.out) await writeFile(options.out, `${text}\n`);
    else console.log(text);
  },
};
