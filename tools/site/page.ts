import type { Settings } from '../../src/contract/settings.ts';
import { EARLY_TAP, LOADER, SHELL, START, type PagesBundle } from '../pages/bundle.ts';
import { assetPath, prefetchOf, shellScript } from './assets.ts';
import { asFunction, chunkOf, closureOf, defineScript, shellChunks } from './chunk-files.ts';
import { withSettings } from './page-html.ts';
import { prerender } from './prerender.ts';

const OWN_NAMES = 'own-names';

// An engine below the floor cannot parse the other scripts, or lacks what the guard tests, and would show a skeleton
// for ever. The oldest run no script at all, knowing no CSP hash; but they know no `var()` either, and so show this.
const TOO_OLD =
  '<p id="too-old" role="alert" style="display:var(--unset,none);position:fixed;z-index:9;top:0;right:0;bottom:0;left:0;' +
  'margin:0;padding:48px 24px;background:#fff;text-align:center;font:18px/1.5 sans-serif">' +
  'Trình duyệt trên thiết bị đã quá cũ. Quý khách vui lòng cập nhật Android System WebView, Chrome hoặc iOS rồi mở lại.</p>';

// In ES3, so that such an engine can run it.
const GUARD =
  'window.defineChunks&&window.fetch&&window.URLSearchParams&&Object.entries||' +
  '(document.getElementById("too-old").style.display="block")';

const runAtOnce = (bundle: PagesBundle, id: string) => `${asFunction(chunkOf(bundle, id).code)}();`;

/** The scripts that every page has: the loader with the start of sign-in, and the shell. */
export function shellScripts(bundle: PagesBundle, settings?: Settings) {
  const { first } = shellChunks(bundle);
  // Sign-in needs an operator's own names for the calls. Other pages get as many empty lines, for the source maps.
  const ownNames = defineScript(bundle, closureOf(bundle, OWN_NAMES, first));
  const before = settings?.calls ? ownNames : '\n'.repeat(ownNames.split('\n').length - 1);
  return {
    first: runAtOnce(bundle, LOADER) + before + defineScript(bundle, first, { styled: true, entry: START }),
    guard: GUARD,
    shell: shellScript(bundle),
  };
}

function inline(script: string) {
  // The compiler escapes `</script` in strings, but not the opening of a comment, which can hide the element's end.
  if (/<\/script|<!--/i.test(script))
    throw new Error('Code that holds "<!--" cannot stand inside a page: load it with import()');
  return `<script>${script}</script>`;
}

interface PageOf {
  entry: PagesBundle['routes'][number];
  view: string;
  /** More attributes for `<html>`, each after a space. */
  attributes?: string;
}

/**
 * One page, in two forms. The `whole` one holds all that its first screen needs. The `kept` one is for a phone that has
 * the shell and the area as files, and names those. Without a view, a page has the shell alone.
 */
export function renderPage(bundle: PagesBundle, settings: Settings, page?: PageOf) {
  const { entry, view = '', attributes = '' } = page ?? {};
  const shellIds = Object.values(shellChunks(bundle)).flat();
  const own = entry ? closureOf(bundle, entry.chunk, shellIds) : [];
  const { first, guard, shell } = shellScripts(bundle, settings);
  const style = `<style>${[...shellIds, ...own].map((id) => chunkOf(bundle, id).css).join('')}</style>`;
  const markup = entry?.prerender?.includes(view) ? prerender(bundle, settings, entry, view) : undefined;
  const next = entry && prefetchOf(bundle, entry);
  const prefetch = next ? `prefetchChunk(${JSON.stringify(next.chunk)},${JSON.stringify(next.file)});` : '';

  const data = [
    entry?.signIn && ' data-sign-in',
    entry && ` data-screens="${entry.area}/${Object.keys(entry.views).join()}"`,
    markup && ' data-prerendered="true"',
    next && ' data-prefetch="true"',
    ` data-build="${bundle.build}"`,
    settings.cacheOnDevice && ' data-service-worker="true"',
    attributes,
  ];
  const template = withSettings(
    bundle.template.replace('<html', () => `<html${data.filter(Boolean).join('')}`),
    settings,
  );
  const earlyTap = markup ? [runAtOnce(bundle, EARLY_TAP)] : [];

  function form(head: string[], scripts: string[], files: string[] = []) {
    const body = (skeleton: string) =>
      TOO_OLD +
      (markup ? `<div id="app">${markup}</div>` : skeleton) +
      files.map((id) => `<script defer src="${assetPath(bundle, id)}"></script>`).join('') +
      scripts.map(inline).join('');
    const html = template
      .replace(/<script type="module".*?<\/script>/, () => head.map(inline).join('') + style)
      .replace(/(<div id="app">.*)<!--chunks-->/, (_, skeleton: string) => body(skeleton));
    return { html, scripts: [...head, ...scripts] };
  }
  const start = first + prefetch;
  const area = defineScript(bundle, own, { styled: true });
  // The shell is a long task, which holds up any answer that comes meanwhile. So it runs only while the last code arrives.
  const code = next ? [guard, area, shell] : [guard, shell, area];
  return {
    // A phone lays out a prerendered screen while the start of sign-in arrives. Otherwise nothing is more urgent.
    whole: markup ? form(earlyTap, [start, ...code]) : form([start], code),
    kept: form([start, ...earlyTap], [guard], entry ? [SHELL, entry.chunk] : [SHELL]),
  };
}
