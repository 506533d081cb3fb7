// Opens the pages from the device. Each release has its own worker and cache, and a file enters that cache only if it
// has the release's hash: so no API answer or token can, and no page meets another build's code. A new worker waits
// until the visit under way has ended.
import type { Release } from '../src/contract/site';

declare const self: ServiceWorkerGlobalScope;
/** The site's writer puts it before this script. */
declare const release: Release;

const PREFIX = 'telco-webview-';
const CACHE = PREFIX + release.id;
/** A release is looked for once the page's own requests are over. */
const CHECK_AFTER_MS = 2_000;

const pageFor = (path: string) => release.pages.find(([pattern]) => new RegExp(pattern).test(path))?.[1];
const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));
const held = (file: string) => caches.match(file, { cacheName: CACHE }).catch(() => undefined);
const heldFiles = async (name: string) =>
  (await (await caches.open(name)).keys()).map(({ url }) => new URL(url).pathname);

/** Keeps the response if it is this release's `file`, and says whether it is. */
async function keep(file: string, response: Response): Promise<boolean> {
  const body = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', body));
  if (btoa(String.fromCharCode(...digest)) !== release.files[file]) return false;
  // A new response, since the one that was fetched knows its address, and a link's token with it.
  const copy = new Response(body, { headers: response.headers });
  // There is no cache once this worker has removed itself.
  if (await caches.has(CACHE)) await (await caches.open(CACHE)).put(file, copy);
  return true;
}

/**
 * Pages are `stale-while-revalidate`, and a worker must never be given a stale one. It may be of another release, and
 * Chromium counts its renewal for good among the three requests that an installing worker may have under way: after
 * three, the install hangs. A page that has not changed costs a 304. Engines that ignore `cache` serve nothing stale.
 */
const fetchCurrent = (url: string, redirect: RequestRedirect = 'follow') =>
  fetch(url, { cache: 'no-cache', credentials: 'same-origin', redirect });

/** A file that an earlier release shares with this one is not fetched again. A page is asked for by its route. */
async function download(file: string) {
  const earlier = await caches.match(file);
  if (earlier && (await keep(file, earlier))) return;
  await keep(file, await fetchCurrent(file.replace(/(.)\/index\.html$/, '$1')));
}

/** All pages would cost the customer a megabyte, so this takes those that they use, and one for being offline. */
async function install() {
  const open = await self.clients.matchAll({ includeUncontrolled: true });
  const earlier = await Promise.all((await ourCaches()).map(heldFiles));
  const files = [release.fallback, ...open.map(({ url }) => pageFor(new URL(url).pathname) ?? '')];
  await caches.open(CACHE);
  for (const file of new Set(files.concat(...earlier))) if (file in release.files) await download(file);
}

async function dropCaches(kept?: string) {
  for (const name of await ourCaches()) if (name !== kept) await caches.delete(name);
}

/** A browser keeps a worker whose script is gone, as it is after the off switch or a return to a site without one. */
async function checkForRelease() {
  await new Promise((resolve) => setTimeout(resolve, CHECK_AFTER_MS));
  const { ok, status, headers } = await fetch(location.href);
  const isGone = ok ? !headers.get('Content-Type')?.includes('javascript') : status === 404;
  if (isGone) return Promise.all([self.registration.unregister(), dropCaches()]);
  // Not awaited: Chromium delays it once the page has closed, and a busy worker keeps the new release waiting.
  self.registration.update().catch(() => undefined);
  // No visit asks for this page, so none would put it back into a cache that was cleared.
  return (await held(release.fallback)) ?? download(release.fallback);
}

/** The server no longer has this release's code. The page will reload, and must then get the server's own. */
async function forgetPages() {
  const cache = await caches.open(CACHE);
  for (const file of await heldFiles(CACHE)) if (file.endsWith('.html')) await cache.delete(file);
}

function answer(event: FetchEvent, file: string) {
  const { request } = event;
  const isPage = request.mode === 'navigate';
  const stored = held(file);
  const fetched = stored.then((response) =>
    response ? undefined : isPage ? fetchCurrent(request.url, request.redirect) : fetch(request),
  );
  // Before `respondWith`, so that the copy is made before the page reads the body.
  const keeping = fetched.then(async (response) => {
    const copy = response?.clone();
    // The cache may have been cleared. Only a page brings it back, since a worker that has removed itself gets none.
    if (isPage) await caches.open(CACHE);
    if (!copy || (await keep(file, copy))) return;
    if (!isPage && copy.status < 500) await forgetPages();
  });
  // Chromium 56 takes `waitUntil` only while the event is being dispatched.
  event.waitUntil(Promise.all([keeping, isPage && checkForRelease()]).catch(() => undefined));
  event.respondWith(
    fetched
      .then((response) => response ?? stored)
      // The shell alone, which says that the connection is lost.
      .catch(() => (isPage ? held(release.fallback) : undefined))
      .then((response) => response ?? Response.error()),
  );
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) =>
  event.waitUntil(dropCaches(CACHE).then(() => caches.open(CACHE))),
);
// From a page whose visit has ended with no payment open.
self.addEventListener('message', () => void self.skipWaiting());
self.addEventListener('fetch', (event) => {
  const { url, method, mode } = event.request;
  const { origin, pathname } = new URL(url);
  if (method !== 'GET' || origin !== location.origin) return;
  const file = mode === 'navigate' ? pageFor(pathname) : pathname.startsWith('/assets/') && pathname;
  if (file && file in release.files) answer(event, file);
});
