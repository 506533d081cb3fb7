// Runs the pages' code with a window of its own for each page load, so that two phones fit in one process.
import { resolve } from 'node:path';
import { build } from 'vite';
import { defaultSettings } from '../../src/contract/default-settings';
import { contractPlugin } from '../../tools/pages/contract-plugin';
import { remove } from './world';

const GLOBALS = 'window, self, document, location, navigator, fetch, Date, setTimeout, clearTimeout';

export async function compilePage() {
  const replacement = resolve(import.meta.dirname, 'page-shell.ts');
  const [{ output }] = await build({
    ...{ configFile: false, logLevel: 'error', publicDir: false, plugins: [contractPlugin()] },
    resolve: { alias: [{ find: /^\.\/(payments|sender)$|^\.\.\/shell\/chunks$/, replacement }] },
    build: {
      ...{ write: false, minify: false, target: 'esnext' },
      lib: { entry: resolve(import.meta.dirname, 'page.ts'), formats: ['iife'], name: 'page' },
    },
  });
  return new Function(`{ ${GLOBALS} }`, `${output[0].code}; return page;`);
}

export function createStorage() {
  const items = {};
  return Object.setPrototypeOf(items, {
    getItem: (key) => items[key] ?? null,
    setItem: (key, value) => (items[key] = value),
    removeItem: (key) => Reflect.deleteProperty(items, key),
  });
}

/** Its `timers` run only when the walk says so. `extras` are its storage, its network, its host and its customer. */
export function openWindow(world, extras) {
  const timers = [];
  const listeners = [];
  const window = {
    ...extras,
    AbortController,
    location: new URL('https://pages.example/'),
    navigator: { onLine: true },
    document: {
      documentElement: { dataset: {} },
      getElementById: () => ({ textContent: JSON.stringify(defaultSettings) }),
      addEventListener: (_name, listener) => listeners.push(listener),
    },
    Date: class extends Date {
      static now = () => world.now;
    },
    setTimeout(run, ms = 0, ...args) {
      timers.push({ ms, at: world.now + ms, run: () => run(...args) });
      return timers.at(-1);
    },
    clearTimeout: (timer) => remove(timers, timer),
  };
  return {
    ...world.runPage(Object.assign(window, { window, self: window })),
    window,
    timers,
    comeToFront: () => listeners.forEach((listener) => listener()),
    /** Says whether any timer ran. */
    runTimers: (isDue) =>
      timers.filter(isDue).map((timer) => remove(timers, timer) && timer.run()).length > 0,
  };
}
