import { createHash } from 'node:crypto';
import { pagePatterns } from '../../server/platform/site/route-pattern.ts';
import type { Release, SiteManifest } from '../../src/contract/site.ts';
import { SERVICE_WORKER, type PagesBundle } from '../pages/bundle.ts';
import { asFunction, chunkOf } from './chunk-files.ts';

/** `/sw.js`. It holds every file's hash, so any change to the site makes browsers fetch a new worker. */
export function serviceWorkerScript(
  bundle: PagesBundle,
  files: Map<string, string | Buffer>,
  { pages, fallback }: Pick<SiteManifest, 'pages' | 'fallback'>,
): string {
  const hash = (content: string | Buffer) => createHash('sha256').update(content);
  const hashes = Object.fromEntries(
    [...files].map(([path, content]) => [path, hash(content).digest('base64')]),
  );
  const release: Release = {
    id: hash(JSON.stringify(hashes)).digest('hex').slice(0, 10),
    files: hashes,
    pages: pagePatterns(pages).map(({ pattern, file }) => [pattern, file]),
    fallback: fallback.file,
  };
  return `${asFunction(chunkOf(bundle, SERVICE_WORKER).code, 'release')}(${JSON.stringify(release)});`;
}
