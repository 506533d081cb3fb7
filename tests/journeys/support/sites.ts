import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readSite } from '../../../server/platform/site/serve-site';
import { sampleSettings } from '../../../src/contract/default-settings';
import { writeSite } from '../../../tools/site/write-site';

/** Another release of the purchase module. Its product's name tells it apart, and its files are of its own build. */
export async function sampleRelease(product: string, settings = {}) {
  const bundle = JSON.parse(await readFile('build/pages.json', 'utf8'));
  // Compressing the other areas and the testers' console would take most of the time.
  bundle.chunks.console.code = '';
  const outDir = await mkdtemp(join(tmpdir(), 'telco-webview-'));
  const brand = { ...sampleSettings.brand, product };
  await writeSite({
    bundle,
    settings: { ...sampleSettings, areas: ['purchase', 'feedback'], ...settings, brand },
    terms: product,
    outDir,
  });
  const site = await readSite(outDir);
  await rm(outDir, { recursive: true });
  return site;
}
