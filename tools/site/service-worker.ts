import { createHash } from 'node:crypto';
import { pagePatterns } from '../../server/platform/site/route-pattern.ts';
import type { KeptPages, Release, SiteManifest } from '../../src/contract/site.ts';
import { SERVICE_WORKER, SHELL, type PagesBundle } from '../pages/bundle.ts';
import { assetPath, assetsFor, RARE_LIBRARIES } from './assets.ts';
import { asFunction, chunkOf } from './chunk-files.ts';

const hash = (content: string | Buffer) => createHash('sha256').update(content);

/**
 * Adds `/sw.js` to `files`, and for each area one file with the `kept` forms of its pages. The worker holds every
 * file's hash, so any change to the site makes browsers fetch a new one.
 */
export function addServiceWorker(
  bundle: PagesBundle,
  files: Map<string, string | Buffer>,
  { pages, fallback }: Pick<SiteManifest, 'pages' | 'fallback'>,
  kept: KeptPages,
) {
  const areas: Release['areas'] = {};
  for (const name of new Set(pages.map(({ area }) => area))) {
    const own = [fallback, ...pages.filter(({ area }) => area === name)];
    const json = JSON.stringify(Object.fromEntries(own.map(({ file }) => [file, kept[file]])));
    const path = `/assets/${name}.pages-${hash(json).digest('hex').slice(0, 10)}.json`;
    files.set(path, json);
    const routes = bundle.routes.filter(({ area }) => area === name);
    const code = [...assetsFor(bundle, routes)].filter((id) => ![SHELL, ...RARE_LIBRARIES].includes(id));
    areas[name] = {
      pages: path,
      code: code.map((id) => assetPath(bundle, id)).filter((file) => files.has(file)),
    };
  }
  const hashes = Object.fromEntries(
    [...files].map(([path, content]) => [path, hash(content).digest('base64')]),
  );
  const release: Release = {
    id: hash(JSON.stringify(hashes)).digest('hex').slice(0, 10),
    files: hashes,
    pages: pagePatterns(pages).map(({ pattern, file, area }) => ({ pattern, file, area })),
    fallback: fallback.file,
    shell: assetPath(bundle, SHELL),
    areas,
  };
  const worker = asFunction(chunkOf(bundle, SERVICE_WORKER).code, 'release');
  files.set('/sw.js', `${worker}(${JSON.stringify(release)});`);
}
