import { defaultSettings } from '../../src/contract/default-settings.ts';
import { closureOf, defineScript, shellChunks, TERMS_CHUNK } from '../site/chunk-files.ts';
import { renderPage, shellScripts } from '../site/page.ts';
import { LOADER, type PagesBundle } from './bundle.ts';

const HOME_CHUNKS = ['first-call', 'purchase.home', 'sender'];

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
 * What `.size-limit.json` weighs, by name: the shell's scripts with the loader, and for each area all the script
 * and CSS that it adds to the shell, shared parts included. `chunks.json` lists the chunks of each. The terms are left
 * out, being the operator's text.
 */
export function sizeSamples(bundle: PagesBundle): Map<string, string> {
  const shell = [LOADER, ...Object.values(shellChunks(bundle)).flat()];
  const samples = new Map([['shell.js', Object.values(shellScripts(bundle)).join('')]]);
  const home = [...shell, ...HOME_CHUNKS.flatMap((id) => closureOf(bundle, id, shell))];
  const chunks: Record<string, string[]> = { shell, home: [...new Set(home)] };
  for (const { area } of bundle.routes) {
    const own = Object.keys(bundle.chunks).filter((id) => id.startsWith(`${area}.`) && id !== TERMS_CHUNK);
    chunks[area] = [...new Set(own.flatMap((id) => closureOf(bundle, id, shell)))];
    samples.set(`${area}.js`, defineScript(bundle, chunks[area]));
  }
  samples.set('first-screen.html', firstScreen(bundle));
  return samples.set('chunks.json', JSON.stringify(chunks));
}
