import type { Page } from '@playwright/test';
import { createHost, type HostOptions } from '../../../simulator/host/host';
import { callPage, installChannel, setPageVisible } from '../../../simulator/host/web-view';
import type { Settings } from '../../../src/contract/settings';
import { watchUnderWay } from './under-way';

const source = (run: (...args: never[]) => unknown, ...args: string[]) =>
  `(${run.toString()})(window, ${args.join(', ')})`;

/**
 * Runs the simulator's host in this process, as the app around a top-level page. The page sees no host until
 * `attach` is called; from then on, every document that it loads has one from its first script.
 */
export async function connectHost(
  page: Page,
  names: Settings['bridge'],
  options: Omit<HostOptions, 'webView'>,
) {
  // As on a phone, what is sent to a page that is closing or reloading is lost.
  let sent: Promise<unknown> = Promise.resolve();
  const run = (script: string) => {
    sent = page.evaluate(script).catch(() => undefined);
  };
  const host = createHost({
    ...options,
    webView: {
      deliver: (delivery) => run(source(callPage, JSON.stringify(delivery))),
      setVisible: (visible) => run(source(setPageVisible, String(visible))),
    },
  });
  const follow = watchUnderWay(page);
  await page.exposeFunction('postToTestHost', (text: string) => follow(host.receive(text)));
  const channel = JSON.stringify({ platform: options.platform, names });
  const install = source(installChannel, channel, 'function (text) { postToTestHost(text); }');
  return {
    host,
    /** Resolves once the page has been handed all that the host has sent so far. */
    delivered: () => sent,
    async attach() {
      await page.addInitScript(install);
      await page.evaluate(install);
    },
  };
}
