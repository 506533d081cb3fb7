import { defaultSettings } from '../../src/contract/default-settings.ts';
import { prefetchOf, RARE_LIBRARIES } from '../site/assets.ts';
import { closureOf, defineScript, lazyScripts, shellChunks, TERMS_CHUNK } from '../site/chunk-files.ts';
import { renderPage, shellScripts } from '../site/page.ts';
import { LOADER, type PagesBundle } from './bundle.ts';

/** What must arrive before the heaviest prerendered screen can be painted and its sign-in can start. */
function firstScreen(bundle: PagesBundle): string {
  const starts = bundle.routes.flatMap((entry) =>
    (entry.prerender ?? []).map((view) => {
      const { html } = renderPage(bundle, defaultSettings, { entry, view }).whole;
      return html.slice(0, html.indexOf('</script>', html.indexOf('<body>')));
    }),
  );
  return starts.reduce((longest, start) => (start.length > longest.length ? start : longest), '');
}

/**
 * What `.size-limit.js` weighs, by name: the shell's scripts with the loader, and each lazy file. An area weighs the
 * most script and CSS that one of its pages adds to the shell, with what that page prefetches. The terms are left out,
 * being the operator's text.
 */
export function sizeSamples(bundle: PagesBundle): Map<string, string> {
  const shell = [LOADER, ...Object.values(shellChunks(bundle)).flat()];
  const samples = new Map([['shell.js', Object.values(shellScripts(bundle)).join('')]]);
  const lazy = lazyScripts(bundle);
  for (const route of bundle.routes) {
    const own = [route.chunk, prefetchOf(bundle, route)?.chunk ?? route.chunk];
    const script = defineScript(bundle, [...new Set(own.flatMap((id) => closureOf(bundle, id, shell)))]);
    if (script.length > (samples.get(`${route.area}.js`) ?? '').length)
      samples.set(`${route.area}.js`, script);
    lazy.delete(route.chunk);
  }
  for (const id of [TERMS_CHUNK, ...RARE_LIBRARIES]) lazy.delete(id);
  for (const [id, script] of lazy) samples.set(`${id}.js`, script);
  return samples.set('first-screen.html', firstScreen(bundle));
}
