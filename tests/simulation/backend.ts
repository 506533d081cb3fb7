// The real server, and the sandbox's stand-in gateways with books of their own. A call between them waits for the walk.
import { AsyncLocalStorage } from 'node:async_hooks';
import { vi } from 'vitest';
import { IN_MEMORY } from '../../server/platform/database/open';
import { gatewaysAt } from '../deploy/support/operator';
import { startApi } from '../server/harness';
import { DAY, demand, nextTurn, remove, START } from './world';

const current = new AsyncLocalStorage();

const BANK = 'https://bank.example';

export const openServer = (env = {}) =>
  startApi({ env: { LOG_LEVEL: 'error', PUBLIC_URL: 'https://api.example', ...gatewaysAt(BANK), ...env } });

/** Takes the place of `fetch`, so that no call of the server's reaches a gateway without the walk. */
const callGateway = (url, { body }) =>
  new Promise((resolve, reject) => {
    const { world, task } = current.getStore();
    if (!task.isDead)
      world.calls.push({ task, path: url.slice(BANK.length), body, since: world.now, resolve, reject });
    world.wake?.();
  });

/** Real time stands still, so that a walk depends on its seed alone. Only the sandbox's clock moves. */
export async function openBackend() {
  vi.useFakeTimers({ now: START, toFake: ['Date', 'setTimeout', 'clearTimeout'] });
  vi.stubGlobal('fetch', callGateway);
  const bank = await startApi({ env: { LOG_LEVEL: 'error', DATABASE_URL: '', DATA_DIR: IN_MEMORY } });
  return { api: await openServer(), bank, isConcurrent: !!process.env.TEST_DATABASE_URL };
}

/** Posts JSON, and gives the answer's. */
export async function post({ app }, path, body, headers = {}) {
  const init = { method: 'POST', body: JSON.stringify(body), headers };
  return (await app.request(path, init)).json();
}

export async function setClock(world, now) {
  world.now = now;
  for (const server of [world.api, world.bank])
    await post(server, '/sandbox/clock', { reset: true, advanceDays: (now - START) / DAY });
}

/** Sets the server to work without waiting for it. */
export function begin(world, work) {
  const task = { isDead: false };
  world.tasks.push(task);
  world.isUnread = true;
  current
    .run({ world, task }, async () => work())
    .catch((error) => demand(world, false, `the server meets no fault: ${error.stack}`))
    .finally(() => {
      remove(world.tasks, task);
      world.wake?.();
    });
  return task;
}

/** Waits until each piece of the server's work has ended, or waits for a gateway. */
export async function serverIdle(world) {
  const isBusy = () => world.tasks.some((task) => !world.calls.some((call) => call.task === task));
  do {
    while (isBusy()) await new Promise((resolve) => (world.wake = resolve));
    // A job stores its tries' endings in a later turn of the event loop, and may then call again.
    if (world.tasks.length) for (let turn = 0; turn < 3; turn++) await nextTurn();
  } while (isBusy());
}

/** Whatever was waiting for a gateway never goes on, and records nothing. */
export function crash(world) {
  // On PostgreSQL, a part of a task that is not waiting may yet commit, so the books are read afresh from now on.
  world.hasCrashed ||= world.tasks.length > 0;
  for (const task of world.tasks.splice(0)) task.isDead = true;
  world.calls.length = 0;
}
