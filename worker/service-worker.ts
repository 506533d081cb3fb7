// Opens the pages from the device. Each release has its own worker and cache, and a file enters that cache only if it
// has the release's hash: so no API answer or token can, and no page meets another build's code. A new worker waits
// until the visit under way has ended.
import type { KeptPages, Release } from '../src/contract/site';

declare const self: ServiceWorkerGlobalScope;
/** The site's writer puts it before this script. */
declare const release: Release;

const PREFIX = 'telco-webview-';
const CACHE = PREFIX + release.id;
/** A release is looked for once the page's own requests are over. */
const CHECK_AFTER_MS = 2_000;

const pageFor = (path: string) => release.pages.find(({ pattern }) => new RegExp(pattern).test(path));
const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));
const held = (file: string) => caches.match(file, { cacheName: CACHE }).catch(() => undefined);
const heldFiles = async (name: string) =>
  (await (await caches.open(name)).keys()).map(({ url }) => new URL(url).pathname);

/** The response's body, if it is this release's `file`. */
async function bodyOf(file: string, response: Response | undefined) {
  const body = await response?.arrayBuffer();
  const digest = body && new Uint8Array(await crypto.subtle.digest('SHA-256', body));
  return digest && btoa(String.fromCharCode(...digest)) === release.files[file] ? body : undefined;
}

/** There is no cache once this worker has removed itself. */
async function store(file: string, body: BodyInit, headers: HeadersInit) {
  if (await caches.has(CACHE)) await (await caches.open(CACHE)).put(file, new Response(body, { headers }));
}

/** Keeps the response if it is this release's `file`, and says whether it is. */
async function keep(file: string, response: Response): Promise<boolean> {
  const body = await bodyOf(file, response);
  if (body) await store(file, body, response.headers);
  return body !== undefined;
}

const fetchAsset = (file: string) => fetch(file, { credentials: 'same-origin' });

/** A file that an earlier release shares with this one is not fetched again. */
async function download(file: string) {
  return (
    (await held(file)) !== undefined || keep(file, (await caches.match(file)) ?? (await fetchAsset(file)))
  );
}

/** Keeps the shell, the area's code and all its pages. The pages come last, so that none opens without its shell. */
async function keepArea(name: string) {
  const area = release.areas[name];
  if (!area) return;
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  const [pages, hasShell] = await Promise.all([
    fetchAsset(area.pages).then((response) => bodyOf(area.pages, response)),
    download(release.shell),
    ...(connection?.saveData ? [] : area.code.map(download)),
  ]);
  if (!pages || !hasShell) return;
  const kept = (await new Response(pages).json()) as KeptPages;
  for (const [file, { html, headers }] of Object.entries(kept)) await store(file, html, headers);
}

/** The whole site would cost the customer a megabyte, so this takes the areas that they use. */
async function install() {
  const open = await self.clients.matchAll({ includeUncontrolled: true });
  const earlier = ([] as string[]).concat(...(await Promise.all((await ourCaches()).map(heldFiles))));
  const used = [
    ...open.map(({ url }) => pageFor(new URL(url).pathname)),
    ...release.pages.filter(({ file }) => earlier.includes(file)),
  ];
  await caches.open(CACHE);
  for (const area of new Set(used.map((page) => page?.area))) if (area) await keepArea(area);
  for (const file of earlier) if (file.startsWith('/assets/') && file in release.files) await download(file);
}

async function dropCaches(kept?: string) {
  for (const name of await ourCaches()) if (name !== kept) await caches.delete(name);
}

/** A browser keeps a worker whose script is gone, as it is after the off switch or a return to a site without one. */
async function checkForRelease() {
  const { ok, status, headers } = await fetch(location.href);
  const isGone = ok ? !headers.get('Content-Type')?.includes('javascript') : status === 404;
  if (isGone) await Promise.all([self.registration.unregister(), dropCaches()]);
  // Not awaited: Chromium delays it once the page has closed, and a busy worker keeps the new release waiting.
  else self.registration.update().catch(() => undefined);
}

/** The server no longer has this release's code. The page will reload, and must then get the server's own. */
async function forgetPages() {
  const cache = await caches.open(CACHE);
  const pages = (await heldFiles(CACHE)).filter((file) => file.endsWith('.html'));
  await Promise.all(pages.map((file) => cache.delete(file)));
}

/** `waitUntil` is called at once, since Chromium 56 takes it only while the event is being dispatched. */
function answer(
  event: FetchEvent,
  file: string,
  fetchIt: () => Promise<Response>,
  after: (copy?: Response) => unknown,
) {
  const stored = held(file);
  const fetched = stored.then((response) => (response ? undefined : fetchIt()));
  // First, so that the copy is made before the page reads the body.
  event.waitUntil(fetched.then((response) => after(response?.clone())).catch(() => undefined));
  return fetched.then((response) => response ?? stored);
}

function answerPage(event: FetchEvent, { file, area }: Release['pages'][number]) {
  const { url, redirect } = event.request;
  // Pages are `stale-while-revalidate`, and a stale one may be of another release. One that has not changed costs a 304.
  const fetchCurrent = () => fetch(url, { cache: 'no-cache', credentials: 'same-origin', redirect });
  async function after(copy?: Response) {
    // The cache may have been cleared. Only a page brings it back, since a worker that has removed itself gets none.
    await caches.open(CACHE);
    const isOfThisRelease = await bodyOf(file, copy);
    await new Promise((resolve) => setTimeout(resolve, CHECK_AFTER_MS));
    await Promise.all([checkForRelease(), isOfThisRelease && keepArea(area)]);
  }
  // The shell alone says that the connection is lost.
  return answer(event, file, fetchCurrent, after).catch(() => held(release.fallback));
}

function answerAsset(event: FetchEvent, file: string) {
  async function fetchIt() {
    const response = await fetch(event.request);
    // Some hosts answer every unknown address with a page.
    const isLost = response.ok
      ? response.headers.get('Content-Type')?.includes('html')
      : response.status < 500;
    // Awaited, since the page reloads as soon as it has this answer.
    if (isLost) await forgetPages();
    return response;
  }
  return answer(event, file, fetchIt, (copy) => copy && keep(file, copy));
}

/**
 * For Chromium 123 and later. With the first rule a call does not wait for this worker to wake. Without the second, the
 * browser would ask the network for a page too while the worker wakes, and spend the line on a copy that nobody reads.
 */
const ROUTES = [
  { condition: { requestMethod: 'POST' }, source: 'network' },
  { condition: { requestMode: 'navigate' }, source: 'fetch-event' },
];

self.addEventListener(
  'install',
  (event: ExtendableEvent & { addRoutes?: (rules: object[]) => Promise<void> }) =>
    event.waitUntil(Promise.all([event.addRoutes?.(ROUTES), install()])),
);
self.addEventListener('activate', (event) =>
  event.waitUntil(dropCaches(CACHE).then(() => caches.open(CACHE))),
);
// From a page whose visit has ended with no payment open.
self.addEventListener('message', () => void self.skipWaiting());
self.addEventListener('fetch', (event) => {
  const { url, method, mode } = event.request;
  const { origin, pathname } = new URL(url);
  if (method !== 'GET' || origin !== location.origin) return;
  const page = mode === 'navigate' && pageFor(pathname);
  const isAsset = pathname.startsWith('/assets/') && pathname in release.files;
  const response = page ? answerPage(event, page) : isAsset && answerAsset(event, pathname);
  if (response) event.respondWith(response.then((found) => found ?? Response.error()));
});
