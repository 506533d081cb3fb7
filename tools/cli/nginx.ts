import { IMMUTABLE, REVALIDATE } from '../../server/platform/site/files';
import { pagePatterns } from '../../server/platform/site/route-pattern';
import type { SiteManifest } from '../../src/contract/site';

const quoted = (text: string) => `"${text.replace(/["\\]/g, '\\$&')}"`;

/** Routing, caching, compression and headers, as `serve` has them. */
export function nginxConfig({ pages, fallback, files, headers, pageCaching }: SiteManifest): string {
  // A location with any add_header of its own inherits none, so each lists them all.
  const location = (match: string, tried: string, more: Record<string, string>) =>
    [
      `location ${match} {`,
      ...Object.entries({ ...headers, ...more }).map(
        ([name, value]) => `  add_header ${name} ${quoted(value)};`,
      ),
      `  try_files ${tried} =404;`,
      '}',
    ].join('\n');
  const page = (match: string, { file, csp }: SiteManifest['fallback']) =>
    location(match, file, { 'Cache-Control': pageCaching ?? REVALIDATE, 'Content-Security-Policy': csp });
  const pageFiles = new Map([fallback, ...pages].map((entry) => [entry.file, entry]));
  const changing = files
    .filter(({ path, immutable }) => !immutable && !pageFiles.has(path))
    .map(({ path }) => path);

  return `${[
    '# Written by `telco-webview build`. Include it in a `server` block whose `root` is this folder,',
    '# and reload nginx after each build: the policies name the hashes of these very pages.',
    'charset utf-8;\ngzip_static on;\ngzip_vary on;\nserver_tokens off;',
    '# The addresses of slips and incidents carry a token.\naccess_log off;',
    location('^~ /assets/', '$uri', { 'Cache-Control': IMMUTABLE }),
    ...['/manifest.json', ...changing].map((path) =>
      location(`= ${path}`, path, { 'Cache-Control': REVALIDATE }),
    ),
    ...Array.from(pageFiles, ([file, entry]) => page(`= ${file}`, entry)),
    ...pagePatterns(pages).map((entry) => page(`~ ${quoted(entry.pattern)}`, entry)),
    'location ~ \\.\\w+$ {\n  return 404;\n}',
    page('/', fallback),
  ].join('\n')}\n`;
}
