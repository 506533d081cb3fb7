import type { Settings } from '../../src/contract/settings.ts';
import { EARLY_TAP, LOADER, SHELL, START, type PagesBundle } from '../pages/bundle.ts';
import { asFunction, chunkOf, closureOf, COMPILE_AHEAD, defineScript, shellChunks } from './chunk-files.ts';
import { withSettings } from './page-html.ts';
import { prerender } from './prerender.ts';

const OWN_NAMES = 'own-names';
const FIRST_CALL = 'first-call';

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
export function shellScripts(bundle: PagesBundle, settings?: Settings, hasFirstCalls = false) {
  const { first, rest } = shellChunks(bundle);
  // Sign-in needs an operator's own names for the calls. Other pages get as many empty lines, for the source maps.
  const ownNames = defineScript(bundle, closureOf(bundle, OWN_NAMES, first));
  const before = settings?.calls ? ownNames : '\n'.repeat(ownNames.split('\n').length - 1);
  const more = hasFirstCalls ? closureOf(bundle, FIRST_CALL, first) : [];
  return {
    first:
      runAtOnce(bundle, LOADER) +
      before +
      defineScript(bundle, [...first, ...more], { styled: true, entry: START }),
    rest: COMPILE_AHEAD + defineScript(bundle, rest, { styled: true, entry: SHELL }),
    guard: GUARD,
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

/** One page, with all that its first screen needs inside it. Without a view it holds the shell alone. */
export function renderPage(bundle: PagesBundle, settings: Settings, page?: PageOf) {
  const { entry, view = '', attributes = '' } = page ?? {};
  const shell = Object.values(shellChunks(bundle)).flat();
  const own = entry ? closureOf(bundle, entry.chunk, shell) : [];
  const { first, rest, guard } = shellScripts(
    bundle,
    settings,
    Boolean(entry?.prefetch ?? entry?.firstCalls),
  );
  // A script of its own, so that the shell is compiled and run while this is still arriving.
  const last = defineScript(bundle, own, { styled: true });
  const style = `<style>${[...shell, ...own].map((id) => chunkOf(bundle, id).css).join('')}</style>`;
  const markup = entry?.prerender?.includes(view) ? prerender(bundle, settings, entry, view) : undefined;
  const earlyTap = runAtOnce(bundle, EARLY_TAP);

  const data = [
    entry?.signIn && ' data-sign-in',
    entry && ` data-screens="${entry.area}/${Object.keys(entry.views).join()}"`,
    markup && ' data-prerendered="true"',
    ` data-build="${bundle.build}"`,
    settings.cacheOnDevice && ' data-service-worker="true"',
    attributes,
  ];
  // Where there is a screen to show, it comes first. Otherwise nothing is more urgent than sign-in.
  const head = markup ? style + inline(earlyTap) : inline(first) + style;
  const body = (skeleton: string) =>
    TOO_OLD +
    (markup ? `<div id="app">${markup}</div>${inline(first)}` : skeleton) +
    inline(guard) +
    inline(rest) +
    inline(last);
  const html = withSettings(
    bundle.template.replace('<html', () => `<html${data.filter(Boolean).join('')}`),
    settings,
  )
    .replace(/<script type="module".*?<\/script>/, () => head)
    .replace(/(<div id="app">.*)<!--chunks-->/, (_, skeleton: string) => body(skeleton));
  return { html, scripts: [...(markup ? [earlyTap] : []), first, guard, rest, last] };
}
