import type { Hono } from 'hono';
import type { SiteManifest } from '../../../src/contract/site';
import { isInternal } from '../http/internal';
import { OperatorError } from '../operator-error';
import { holdFiles, IMMUTABLE, readFiles, REVALIDATE, sendFile, type Files } from './files';
import { pagePatterns } from './route-pattern';

const MANIFEST = '/manifest.json';

export interface Site {
  files: Files;
  manifest: SiteManifest;
}

export async function readSite(folder: string): Promise<Site> {
  const files = await readFiles(folder).catch(() => undefined);
  const manifest = files?.get(MANIFEST);
  if (!files || !manifest) {
    throw new OperatorError(`${folder} holds no site. Write one with: telco-webview build --out ${folder}`);
  }
  return { files, manifest: JSON.parse(new TextDecoder().decode(manifest.bytes)) as SiteManifest };
}

/** A site that was never written to a folder. */
export const holdSite = async (
  contents: Map<string, string | Buffer>,
  manifest: SiteManifest,
): Promise<Site> => ({
  files: await holdFiles(new Map(contents).set(MANIFEST, JSON.stringify(manifest))),
  manifest,
});

export function mountSite(app: Hono, { files, manifest }: Site): void {
  const pages = pagePatterns(manifest.pages).map((page) => ({ ...page, matcher: new RegExp(page.pattern) }));
  const listed = new Set([MANIFEST, ...manifest.files.map(({ path }) => path)]);
  const pageFiles = new Map([manifest.fallback, ...pages].map((page) => [page.file, page]));

  app.get('*', (http) => {
    const { path } = http.req;
    const page = pageFiles.get(path) ?? pages.find(({ matcher }) => matcher.test(path));
    // Assets of earlier builds are in the folder, though not in the manifest.
    const caching = path.startsWith('/assets/') ? IMMUTABLE : listed.has(path) && REVALIDATE;
    if (!page && caching)
      return sendFile(http, files, path, { ...manifest.headers, 'Cache-Control': caching });
    // What is plainly no page must not be answered with one.
    if (!page && (isInternal(path) || /^\/(api|sandbox|simulator)(\/|$)|\.\w+$/.test(path)))
      return http.notFound();
    const { file, csp } = page ?? manifest.fallback;
    const headers = {
      ...manifest.headers,
      'Content-Security-Policy': csp,
      'Cache-Control': manifest.pageCaching ?? REVALIDATE,
    };
    return sendFile(http, files, file, headers);
  });
}
