import { readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { OperatorError } from '../../server/platform/operator-error';
import { readSite } from '../../server/platform/site/serve-site';
import type { SiteManifest } from '../../src/contract/site';
import type { PagesBundle } from '../pages/bundle';
import { loadSettings, type SiteSettings } from '../settings/load-settings';
import { writeSite, type SiteOptions } from '../site/write-site';
import { readOrigin } from './check';
import { nginxConfig } from './nginx';
import { apiLocations } from './nginx-api';
import type { Command } from './options';
import { readBuiltJson } from './package-files';

export const siteOptions = async (chosen: SiteSettings): Promise<SiteOptions> => ({
  bundle: chosen.own
    ? await (await import('./own-areas')).compileOwnAreas(chosen)
    : await readBuiltJson<PagesBundle>('pages.json'),
  ...chosen,
});

/** The files of the site that is already in `folder`. Anything else there is the operator's own. */
async function earlierFiles(folder: string): Promise<SiteManifest['files']> {
  const names = await readdir(folder).catch((): string[] => []);
  if (!names.length) return [];
  if (!names.includes('nginx.conf') || !names.includes('manifest.json')) {
    throw new OperatorError(
      `${folder} holds files that are not a built site. Give --out a new or empty folder.`,
    );
  }
  return (await readSite(folder)).manifest.files;
}

/** Assets stay, so that a page which is open during a deploy still finds its chunks. */
async function removeStalePages(folder: string, earlier: SiteManifest['files'], { files }: SiteManifest) {
  for (const { path, immutable } of earlier) {
    if (immutable || files.some((file) => file.path === path)) continue;
    for (const suffix of ['', '.gz', '.br']) await rm(join(folder, path + suffix), { force: true });
  }
}

export const build: Command = {
  takes: [],
  options: ['config', 'out', 'sandbox', 'api'],
  async run(_values, { config, sandbox, api, out = 'dist' }) {
    const chosen = await loadSettings(config, sandbox);
    const forwarding = api === undefined ? '' : apiLocations(readOrigin('api', api), chosen.settings);
    const earlier = await earlierFiles(out);
    const manifest = await writeSite({ ...(await siteOptions(chosen)), outDir: out });
    await writeFile(join(out, 'nginx.conf'), nginxConfig(manifest) + forwarding);
    await removeStalePages(out, earlier, manifest);
    console.log(`Wrote ${manifest.pages.length} pages and nginx.conf to ${out}.`);
  },
};
