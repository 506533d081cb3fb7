import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import type { Browser, BrowserContext } from '@playwright/test';
import { createHost } from '../../simulator/host/host';
import { callPage, setPageVisible } from '../../simulator/host/web-view';
import { fillPath } from '../../src/contract/route-paths';
import type { Server } from '../journeys/support/server';
import { contractIdOf } from '../journeys/support/sign-in-reads';
import type { Line } from './slow-line';

export const SLOWDOWN = 6;
const PATIENCE_MS = 60_000;
/** A release that was waiting takes over in this time. Chromium begins that a second after the last page has closed. */
const SETTLING_MS = 1_500;
const VERSION = '9.1.0';
const STOPWATCH = readFileSync('tests/bench/stopwatch.js', 'utf8');

export type Phone = Awaited<ReturnType<typeof openWebView>>;

export interface Rig {
  browser: Browser;
  server: Server;
  line: Line;
  /** Whether each timed start prints its requests and long tasks. */
  waterfall: boolean;
}

/** A new phone, with nothing cached or stored, whose app opens the pages at `origin`. */
export async function openPhone(rig: Rig, origin: string, persona: string) {
  const context = await rig.browser.newContext({
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
  });
  const customer = await rig.server.sandbox.token({ persona, fresh: true, appVersion: VERSION });
  return openWebView(rig, context, origin, { persona, customer });
}

/**
 * A web view inside the simulator's host. It speaks the DevTools protocol itself, because Playwright's helpers would
 * run scripts of their own on the slowed processor.
 */
async function openWebView(rig: Rig, context: BrowserContext, origin: string, account) {
  const { line, server } = rig;
  const { sandbox, settings } = server;
  const page = await context.newPage();
  const cdp = await context.newCDPSession(page);

  async function read(expression: string) {
    let said = '';
    const late = setTimeout(async () => {
      said = await page.innerText('body').catch(() => '');
      await context.close();
    }, PATIENCE_MS);
    const { result, exceptionDetails } = await cdp
      .send('Runtime.evaluate', { expression, awaitPromise: true, returnByValue: true })
      .catch((cause) =>
        Promise.reject(
          new Error(`No answer to ${expression.slice(0, 200)}. The page says: ${said}`, { cause }),
        ),
      )
      .finally(() => clearTimeout(late));
    if (exceptionDetails) throw new Error(result.description);
    return result.value;
  }
  const run = (action, argument: unknown) =>
    void read(`(${action})(window, ${JSON.stringify(argument)})`).catch(() => undefined);
  const host = createHost({
    ...{ sandbox, ...account, version: VERSION, platform: 'android' },
    webView: {
      deliver: (delivery) => run(callPage, delivery),
      setVisible: (visible) => run(setPageVisible, visible),
    },
  });
  const beforeLoad = (source: string) => cdp.send('Page.addScriptToEvaluateOnNewDocument', { source });
  cdp.on('Runtime.bindingCalled', ({ payload }) => void host.receive(payload));
  for (const domain of ['Page', 'Runtime']) await cdp.send(`${domain}.enable`);
  await cdp.send('Runtime.addBinding', { name: 'postToHost' });
  await beforeLoad(
    `window[${JSON.stringify(settings.bridge.android)}] = { postMessage: postToHost };${STOPWATCH}`,
  );

  async function setSlow(isSlow: boolean) {
    line.isSlow = isSlow;
    await cdp.send('Emulation.setCPUThrottlingRate', { rate: isSlow ? SLOWDOWN : 1 });
  }
  await setSlow(true);

  /** Prints what the line and the main thread did, from the start of the navigation to `end`. */
  async function explain(title: string, end: number) {
    if (!rig.waterfall) return;
    const { start, tasks } = await read('({ start: performance.timeOrigin, tasks: stopwatch.longTasks() })');
    const requests = line.transfers.map(({ name, bytes, from, to = NaN }) => [
      from - start,
      to - start,
      `${name}, ${bytes} B`,
    ]);
    console.log(`\n${await read('document.title')}, ${title}: ${Math.round(end)} ms`);
    for (const [from, to, what] of [...requests, ...tasks].sort(([a], [b]) => a - b))
      if (from >= 0 && from < end) console.log(...[from, to].map((ms) => ms.toFixed().padStart(5)), what);
  }

  const path = (template: string) => fillPath(template, settings.names);
  const load = (address: string, waitUntil = 'load') =>
    page.goto(new URL(path(address), origin).href, { waitUntil });
  return {
    ...{ page, cdp, host, line, read, path, load, beforeLoad, explain },
    /** The time from the start of the navigation until `text` is painted. */
    async open(address: string, text: string): Promise<number> {
      await beforeLoad(`stopwatch.first = stopwatch.painted(${JSON.stringify(text)})`);
      await load(address, 'commit');
      return read('stopwatch.first');
    },
    /** The page's clock once `text` is painted. */
    painted: (text: string): Promise<number> => read(`stopwatch.painted(${JSON.stringify(text)})`),
    contractId: () => contractIdOf(server, account.customer),
    fullSpeed: () => setSlow(false),
    /** Closes this web view and stops its service worker, as time would. The next has the same caches. */
    async reopen() {
      await page.close();
      const next = await openWebView(rig, context, origin, account);
      await pause(SETTLING_MS);
      await next.cdp.send('ServiceWorker.enable');
      await next.cdp.send('ServiceWorker.stopAllWorkers');
      await next.cdp.send('ServiceWorker.disable');
      return next;
    },
    close: () => context.close(),
  };
}
