import type { Settings } from '../../src/contract/settings.ts';
import { START, type PagesBundle } from '../pages/bundle.ts';
import { chunkOf, closureOf, defineScript, shellChunks } from './chunk-files.ts';
import { withSettings } from './page-html.ts';

const CHUNK_LIMIT = 60_000;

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

/** Text that would end a script element early. It can only stand in a string, where the escape means the same. */
const inlineSafe = (script: string) => script.replace(/<(?=\/script|!--)/gi, '\\x3c');

/** The scripts that every page has: the loader with the start of sign-in, and the shell. */
export function shellScripts(bundle: PagesBundle, build: string) {
  const { first, rest } = shellChunks(bundle);
  const loader = `(${bundle.loader})("-${build}.js",${CHUNK_LIMIT})`;
  return {
    first: inlineSafe(`(function(run){${defineScript(bundle, first, true)}run("${START}")})(${loader})`),
    rest: inlineSafe(defineScript(bundle, rest, true)),
    guard: GUARD,
  };
}

/** One page, with all that its first screen needs inside it. Without `entry` it holds the shell alone. */
export function renderPage(
  bundle: PagesBundle,
  settings: Settings,
  build: string,
  entry?: PagesBundle['routes'][number],
  firstCall?: string,
) {
  const shell = Object.values(shellChunks(bundle)).flat();
  const own = entry ? closureOf(bundle, entry.chunk, shell) : [];
  const { first, rest, guard } = shellScripts(bundle, build);
  const last = rest + inlineSafe(defineScript(bundle, own, true));
  const css = [...shell, ...own].map((id) => chunkOf(bundle, id).css).join('');
  const html = withSettings(bundle.template, settings)
    .replace(
      '<html',
      `<html${entry?.signIn ? ' data-sign-in' : ''}${firstCall ? ` data-first-call="${firstCall}"` : ''}`,
    )
    .replace('<!--chunks-->', () => `${TOO_OLD}<script>${guard}</script><script>${last}</script>`)
    .replace(/<script type="module".*?<\/script>/, () => `<script>${first}</script><style>${css}</style>`);
  return { html, scripts: [first, guard, last] };
}
