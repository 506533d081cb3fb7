import { createHash } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { fillPath } from '../../src/contract/route-paths.ts';
import type { Settings } from '../../src/contract/settings.ts';
import type { KeptPages, SiteManifest, SitePage } from '../../src/contract/site.ts';
import type { PagesBundle } from '../pages/bundle.ts';
import { assetPath, assetScripts, assetsFor } from './assets.ts';
import { withLogoFile } from './brand.ts';
import { chunkOf, TERMS_CHUNK } from './chunk-files.ts';
import { firstCallsOf } from './first-call.ts';
import { renderPage } from './page.ts';
import { contentSecurityPolicy, SECURITY_HEADERS } from './security.ts';
import { addServiceWorker } from './service-worker.ts';

/** For WebKit, which has no service worker inside most apps: for 30 days it shows its copy, and then renews that. */
const FROM_DEVICE = 'private, max-age=0, stale-while-revalidate=2592000';

const sha256 = (content: string | Buffer) => createHash('sha256').update(content).digest('hex');

/** `/shop/product/:id` is served from `/shop/product/_/index.html`, and `/billing/:code?` from `/billing/index.html`. */
const fileFor = (route: string) => `${route.replace(/\/:\w+\?/g, '').replace(/:\w+/g, '_')}/index.html`;

function withTerms(bundle: PagesBundle, terms: string): PagesBundle {
  // JSON leaves these two raw, and to Chromium 56 they end the string. Word processors write the first.
  const literal = JSON.stringify(terms).replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029');
  const code = `exports.termsText=${literal}`;
  return {
    ...bundle,
    build: `${bundle.build}${sha256(terms).slice(0, 6)}`,
    chunks: { ...bundle.chunks, [TERMS_CHUNK]: { ...chunkOf(bundle, TERMS_CHUNK), code } },
  };
}

async function writeFiles(outDir: string, files: Map<string, string | Buffer>) {
  // An area's routes share one page, so each distinct content is compressed once.
  const packed = new Map<string | Buffer, Promise<[Buffer, Buffer]>>();
  await Promise.all(
    [...files].map(async ([path, content]) => {
      const packing =
        packed.get(content) ??
        Promise.all([promisify(gzip)(content, { level: 9 }), promisify(brotliCompress)(content)]);
      packed.set(content, packing);
      const [gz, br] = await packing;
      const file = join(outDir, path);
      await mkdir(dirname(file), { recursive: true });
      await Promise.all([writeFile(file, content), writeFile(`${file}.gz`, gz), writeFile(`${file}.br`, br)]);
    }),
  );
}

export interface SiteOptions {
  bundle: PagesBundle;
  settings: Settings;
  /** The operator's own terms, in place of ours. */
  terms?: string;
}

/** Every file of a site by its path, with the manifest that lists them. */
export function renderSite({ bundle: compiled, settings: given, terms }: SiteOptions) {
  const bundle = terms === undefined ? compiled : withTerms(compiled, terms);
  const { build } = bundle;
  const { settings, logo } = withLogoFile(given);
  const files = new Map<string, string | Buffer>(logo && [logo]);
  const routes = bundle.routes.filter(({ area }) => settings.areas?.includes(area) ?? true);
  // Each is written as for the whole bundle, so that a file's name means the same content under any choice of areas.
  const wanted = assetsFor(bundle, routes);
  for (const [id, script] of assetScripts(bundle))
    if (wanted.has(id)) files.set(assetPath(bundle, id), script);

  const keptPages: KeptPages = {};
  function addPage(file: string, entry?: PagesBundle['routes'][number], view = '') {
    const attributes = entry && firstCallsOf(entry, view);
    const { whole, kept } = renderPage(bundle, settings, entry && { entry, view, attributes });
    files.set(file, whole.html);
    const headers = {
      ...SECURITY_HEADERS,
      'Content-Type': 'text/html; charset=utf-8',
      'Content-Security-Policy': contentSecurityPolicy(settings, kept.scripts),
    };
    keptPages[file] = { html: kept.html, headers };
    return { file, csp: contentSecurityPolicy(settings, whole.scripts) };
  }
  const pages = routes.flatMap((entry) =>
    Object.entries(entry.views).map(([view, template]): SitePage => {
      const route = fillPath(template, settings.names);
      return { route, area: entry.area, ...addPage(fileFor(route), entry, view) };
    }),
  );
  const fallback = addPage('/index.html');
  if (settings.cacheOnDevice) addServiceWorker(bundle, files, { pages, fallback }, keptPages);

  const manifest: SiteManifest = {
    build,
    files: [...files].map(([path, content]) => ({
      path,
      bytes: Buffer.byteLength(content),
      sha256: sha256(content),
      immutable: path.startsWith('/assets/'),
    })),
    pages,
    fallback,
    headers: SECURITY_HEADERS,
    ...(settings.cacheOnDevice && { pageCaching: FROM_DEVICE }),
  };
  return { files, manifest };
}

/** Files already in `outDir` stay, so that pages which are open during a deploy still find their chunks. */
export async function writeSite({
  outDir,
  ...options
}: SiteOptions & { outDir: string }): Promise<SiteManifest> {
  const { files, manifest } = renderSite(options);
  await writeFiles(outDir, files);
  await writeFile(join(outDir, 'manifest.json'), JSON.stringify(manifest, null, 2));
  return manifest;
}
