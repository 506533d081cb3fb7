import { readFileSync } from 'node:fs';
import type { Browser, BrowserContext } from '@playwright/test';
import { createHost } from '../../simulator/host/host';
import { callPage, setPageVisible } from '../../simulator/host/web-view';
import { fillPath } from '../../src/contract/route-paths';
import type { Server } from '../journeys/support/server';

export const SLOW = { cpu: 6, kbits: 400, latency: 400 };
const PATIENCE_MS = 60_000;
const STOPWATCH = readFileSync('tests/bench/stopwatch.js', 'utf8');

export type Phone = Awaited<ReturnType<typeof openWebView>>;

/** A new phone, with nothing cached or stored. */
export async function openPhone(browser: Browser, server: Server, persona: string) {
  const context = await browser.newContext({
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
  });
  return openWebView(context, server, persona);
}

/**
 * A web view inside the simulator's host. It speaks the DevTools protocol itself, because Playwright's helpers would
 * run scripts of their own on the slowed processor.
 */
async function openWebView(context: BrowserContext, server: Server, persona: string) {
  const { origin, sandbox, settings } = server;
  const page = await context.newPage();
  const cdp = await context.newCDPSession(page);

  async function read(expression: string) {
    const late = setTimeout(() => void context.close(), PATIENCE_MS);
    const { result, exceptionDetails } = await cdp
      .send('Runtime.evaluate', { expression, awaitPromise: true, returnByValue: true })
      .catch((cause) => Promise.reject(new Error(`No answer to ${expression.slice(0, 200)}`, { cause })))
      .finally(() => clearTimeout(late));
    if (exceptionDetails) throw new Error(result.description);
    return result.value;
  }
  const run = (action, argument: unknown) =>
    void read(`(${action})(window, ${JSON.stringify(argument)})`).catch(() => undefined);
  const version = '9.1.0';
  const customer = await sandbox.token({ persona, fresh: true, appVersion: version });
  const host = createHost({
    ...{ sandbox, persona, customer, version, platform: 'android' },
    webView: {
      deliver: (delivery) => run(callPage, delivery),
      setVisible: (visible) => run(setPageVisible, visible),
    },
  });
  const beforeLoad = (source: string) => cdp.send('Page.addScriptToEvaluateOnNewDocument', { source });
  cdp.on('Runtime.bindingCalled', ({ payload }) => void host.receive(payload));
  for (const domain of ['Page', 'Runtime', 'Network']) await cdp.send(`${domain}.enable`);
  await cdp.send('Runtime.addBinding', { name: 'postToHost' });
  await beforeLoad(
    `window[${JSON.stringify(settings.bridge.android)}] = { postMessage: postToHost };${STOPWATCH}`,
  );

  async function slowDown({ cpu, kbits, latency }: typeof SLOW) {
    const bytes = kbits ? (kbits * 1000) / 8 : -1;
    const network = { offline: false, latency, downloadThroughput: bytes, uploadThroughput: bytes };
    await cdp.send('Network.emulateNetworkConditions', network);
    await cdp.send('Emulation.setCPUThrottlingRate', { rate: cpu });
  }
  await slowDown(SLOW);

  const path = (template: string) => fillPath(template, settings.names);
  const load = (address: string, waitUntil = 'load') =>
    page.goto(new URL(path(address), origin).href, { waitUntil });
  return {
    ...{ page, cdp, host, read, path, load, beforeLoad },
    /** The time from the start of the navigation until `text` is painted. */
    async open(address: string, text: string): Promise<number> {
      await beforeLoad(`stopwatch.first = stopwatch.painted(${JSON.stringify(text)})`);
      await load(address, 'commit');
      return read('stopwatch.first');
    },
    /** The page's clock once `text` is painted. */
    painted: (text: string): Promise<number> => read(`stopwatch.painted(${JSON.stringify(text)})`),
    fullSpeed: () => slowDown({ cpu: 1, kbits: 0, latency: 0 }),
    /** Closes this web view and stops its service worker, as time would. The next has the same caches. */
    async reopen() {
      await cdp.send('ServiceWorker.enable');
      await cdp.send('ServiceWorker.stopAllWorkers');
      await page.close();
      return openWebView(context, server, persona);
    },
    close: () => context.close(),
  };
}
