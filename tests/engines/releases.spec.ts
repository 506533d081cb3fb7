import { sampleRelease } from '../journeys/support/sites';
import { expect, test } from './support/fixtures';

const ROUTES = ['home', 'home-v2', 'history', 'info-detail', 'info-detail-v2'].map((view) => `{buy}/${view}`);
const PATIENCE = { timeout: 20_000 };

let one, two;
test.beforeAll(async () => {
  [one, two] = await Promise.all([sampleRelease('Bản Một'), sampleRelease('Bản Hai')]);
});

/** The old engines' drivers do not wait for a promise. */
async function resolved(app, promise: string) {
  await app.read(`void (window.got = null, ${promise}.then(function (value) { window.got = [value]; }))`);
  await expect.poll(() => app.read('window.got')).not.toBeNull();
  return (await app.read('window.got'))[0];
}
const WORKER = `navigator.serviceWorker.getRegistration().then(function (found) {
  if (!found) return 'none';
  return found.installing ? 'installing' : found.waiting ? 'waiting' : found.active ? found.active.state : 'none';
})`;
const KEPT = `caches.keys()
  .then(function (names) { return names.length === 1 ? caches.open(names[0]) : null; })
  .then(function (cache) { return cache ? cache.keys() : []; })
  .then(function (all) { return all.map(function (request) { return new URL(request.url).pathname; }); })`;

const untilWorker = (app, state: string) => expect.poll(() => resolved(app, WORKER), PATIENCE).toBe(state);
const untilKept = (app, routes: string[]) =>
  expect
    .poll(() => resolved(app, KEPT), PATIENCE)
    .toEqual(
      expect.arrayContaining(['/index.html', ...routes.map((route) => `${app.path(route)}/index.html`)]),
    );
const buildOf = (app) => app.read(`document.documentElement.getAttribute('data-build')`);

async function visit(app, route: string) {
  await app.leave();
  await app.goto(route);
}

test('a release reaches a phone that keeps many pages, and older copies in its HTTP cache', async ({
  app,
}) => {
  test.slow();
  const visitedEarly = '{buy}/package';
  app.relay.deploy(one);
  for (const route of [visitedEarly, ...ROUTES]) await visit(app, route);
  await visit(app, '{buy}/home');
  await untilWorker(app, 'activated');
  for (const route of ROUTES) await visit(app, route);
  await untilKept(app, ROUTES);

  app.relay.deploy(two);
  await visit(app, '{buy}/home');
  await untilWorker(app, 'waiting');
  await expect(async () => {
    await app.leave();
    // The new worker takes over only while no page is open.
    await new Promise((resolve) => setTimeout(resolve, 1_000));
    await app.goto('{buy}/home');
    expect(await buildOf(app)).toBe(two.manifest.build);
  }).toPass(PATIENCE);
  await untilKept(app, ROUTES);
  await visit(app, visitedEarly);
  expect(await buildOf(app)).toBe(two.manifest.build);
});

test('a worker whose cache was cleared fills it again', async ({ app }) => {
  await app.goto('{buy}/home');
  await untilWorker(app, 'activated');
  await resolved(app, 'caches.keys().then(function (names) { return caches.delete(names[0]); })');
  await visit(app, '{buy}/home');
  await untilKept(app, ['{buy}/home']);
});
