import { realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { decodeText } from '../../server/platform/imports/decode-text';
import { readInputFile } from '../../server/platform/imports/input-file';
import { parseJsonFile } from '../../server/platform/imports/json-file';
import { OperatorError } from '../../server/platform/operator-error';
import { defaultSettings, sampleSettings } from '../../src/contract/default-settings';
import type { Settings } from '../../src/contract/settings';
import { areasIn, type Sources } from '../pages/sources';
import { checkSettings } from './check-settings';
import { readLogo } from './read-logo';

const LARGEST_FILE = 1024 * 1024;

export interface SiteSettings {
  settings: Settings;
  /** The operator's own terms of use. */
  terms?: string;
  /** Their own areas, if any are on. */
  own?: Sources['own'];
}

export const readText = async (file: string) =>
  decodeText(await readInputFile(file, LARGEST_FILE)).normalize('NFC');

async function readTerms(file: string): Promise<string> {
  try {
    const terms = (await readText(file)).replace(/\r\n?/g, '\n').trim();
    if (!terms) throw new OperatorError(`${file} is empty.`);
    return terms;
  } catch (error) {
    throw new OperatorError(
      `terms must name a text file, relative to the settings file. ${(error as Error).message}`,
    );
  }
}

export async function loadSettings(file: string | undefined, sandbox = false): Promise<SiteSettings> {
  const folder = resolve(dirname(file || '.'));
  const written = areasIn(resolve(folder, 'areas'));
  function ownOf({ areas: chosen = written }: Settings) {
    const areas = written.filter((area) => chosen.includes(area));
    // Vite names files by their real paths.
    return areas.length ? { folder: realpathSync(folder), areas } : undefined;
  }
  if (!file) return { settings: sandbox ? sampleSettings : defaultSettings, own: ownOf(defaultSettings) };
  const { settings, termsFile, problems } = checkSettings(parseJsonFile(await readText(file), file), written);
  if (problems.length) throw new OperatorError([`${file} needs correcting:`, ...problems].join('\n  '));
  const beside = (name: string) => resolve(folder, name);
  const logo = settings.brand.logo && (await readLogo(beside(settings.brand.logo)));
  return {
    settings: { ...settings, brand: { ...settings.brand, logo } },
    terms: termsFile && (await readTerms(beside(termsFile))),
    own: ownOf(settings),
  };
}
