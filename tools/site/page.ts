import type { Settings } from '../../src/contract/settings.ts';
import { LOADER, START, type PagesBundle } from '../pages/bundle.ts';
import { asFunction, chunkOf, closureOf, defineScript, shellChunks } from './chunk-files.ts';
import { withSettings } from './page-html.ts';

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

/** The scripts that every page has: the loader with the start of sign-in, and the shell. */
export function shellScripts(bundle: PagesBundle) {
  const { first, rest } = shellChunks(bundle);
  const loader = `${asFunction(chunkOf(bundle, LOADER).code)}();`;
  return {
    first: loader + defineScript(bundle, first, { styled: true, entry: START }),
    rest: defineScript(bundle, rest, { styled: true }),
    guard: GUARD,
  };
}

function inline(script: string) {
  // The compiler escapes `</script` in strings, but not the opening of a comment, which can hide the element's end.
  if (/<\/script|<!--/i.test(script))
    throw new Error('Code that holds "<!--" cannot stand inside a page: load it with import()');
  return `<script>${script}</script>`;
}

/** One page, with all that its first screen needs inside it. Without `entry` it holds the shell alone. */
export function renderPage(
  bundle: PagesBundle,
  settings: Settings,
  entry?: PagesBundle['routes'][number],
  attributes = '',
) {
  const shell = Object.values(shellChunks(bundle)).flat();
  const own = entry ? closureOf(bundle, entry.chunk, shell) : [];
  const { first, rest, guard } = shellScripts(bundle);
  const last = rest + defineScript(bundle, own, { styled: true });
  const css = [...shell, ...own].map((id) => chunkOf(bundle, id).css).join('');
  const html = withSettings(bundle.template, settings)
    .replace(
      '<html',
      `<html${entry?.signIn ? ' data-sign-in' : ''} data-build="${bundle.build}"${attributes}`,
    )
    .replace('<!--chunks-->', () => TOO_OLD + inline(guard) + inline(last))
    .replace(/<script type="module".*?<\/script>/, () => `${inline(first)}<style>${css}</style>`);
  return { html, scripts: [first, guard, last] };
}
