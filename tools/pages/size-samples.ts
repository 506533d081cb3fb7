import { closureOf, defineScript, shellChunks, TERMS_CHUNK } from '../site/chunk-files.ts';
import { shellScripts } from '../site/page.ts';
import type { PagesBundle } from './bundle.ts';

/**
 * What `.size-limit.json` weighs, by name: the shell's scripts with the loader, and for each area all the script
 * and CSS that it adds to the shell, shared parts included. The terms are left out, being the operator's text.
 */
export function sizeSamples(bundle: PagesBundle): Map<string, string> {
  const shell = Object.values(shellChunks(bundle)).flat();
  const samples = new Map([['shell', Object.values(shellScripts(bundle, '0123456789')).join('')]]);
  for (const { area } of bundle.routes) {
    const own = Object.keys(bundle.chunks).filter((id) => id.startsWith(`${area}.`) && id !== TERMS_CHUNK);
    samples.set(area, defineScript(bundle, [...new Set(own.flatMap((id) => closureOf(bundle, id, shell)))]));
  }
  return samples;
}
