import { readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { OperatorError } from '../../server/operator-error';
import type { PagesBundle } from '../pages/bundle';
import { loadSettings, type SiteSettings } from '../settings/load-settings';
import { writeSite } from '../site/write-site';
import { nginxConfig } from './nginx';
import type { Command } from './options';
import { readBuiltJson } from './package-files';

export const writeSiteTo = async (outDir: string, chosen: SiteSettings) =>
  writeSite({ bundle: await readBuiltJson<PagesBundle>('pages.json'), ...chosen, outDir });

/** Only a folder that holds an earlier site is ever emptied. */
async function clear(folder: string) {
  const names = await readdir(folder).catch((): string[] => []);
  if (names.length && !(names.includes('manifest.json') && names.includes('nginx.conf'))) {
    throw new OperatorError(
      `${folder} holds files that are not a built site. Give --out a new or empty folder.`,
    );
  }
  for (const name of names) await rm(join(folder, name), { recursive: true });
}

export const build: Command = {
  takes: [],
  options: ['config', 'out'],
  async run(_values, { config, out = 'dist' }) {
    const chosen = await loadSettings(config);
    await clear(out);
    const manifest = await writeSiteTo(out, chosen);
    await writeFile(join(out, 'nginx.conf'), nginxConfig(manifest));
    console.log(`Wrote ${manifest.pages.length} pages and nginx.conf to ${out}.`);
  },
};
