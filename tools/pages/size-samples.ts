import { defaultSettings } from '../../src/contract/default-settings.ts';
import { closureOf, defineScript, lazyScripts, shellChunks, TERMS_CHUNK } from '../site/chunk-files.ts';
import { renderPage, shellScripts } from '../site/page.ts';
import { LOADER, type PagesBundle } from './bundle.ts';

/** Each is one library, whose size is not ours to choose: DOMPurify, and the console for testers. */
const LIBRARIES = ['sanitise', 'console'];

/** What must arrive before the heaviest prerendered screen can be painted. */
function firstScreen(bundle: PagesBundle): string {
  const starts = bundle.routes.flatMap((entry) =>
    (entry.prerender ?? []).map((view) => {
      const { html } = renderPage(bundle, defaultSettings, { entry, view });
      return html.slice(0, html.indexOf('<script>', html.indexOf('<body>')));
    }),
  );
  return starts.reduce((longest, start) => (start.length > longest.length ? start : longest), '');
}

/**
 * What `.size-limit.js` weighs, by name: the shell's scripts with the loader, each lazy file, and for each area all
 * the script and CSS that it adds to the shell, shared parts included. The terms are left out, being the operator's text.
 */
export function sizeSamples(bundle: PagesBundle): Map<string, string> {
  const shell = [LOADER, ...Object.values(shellChunks(bundle)).flat()];
  const samples = new Map([['shell.js', Object.values(shellScripts(bundle)).join('')]]);
  const lazy = lazyScripts(bundle);
  for (const { area } of bundle.routes) {
    const own = Object.keys(bundle.chunks).filter((id) => id.startsWith(`${area}.`));
    const chunks = new Set(own.flatMap((id) => closureOf(bundle, id, shell)));
    samples.set(`${area}.js`, defineScript(bundle, [...chunks]));
    for (const id of own) lazy.delete(id);
  }
  for (const id of [TERMS_CHUNK, ...LIBRARIES]) lazy.delete(id);
  for (const [id, script] of lazy) samples.set(`${id}.js`, script);
  return samples.set('first-screen.html', firstScreen(bundle));
}
