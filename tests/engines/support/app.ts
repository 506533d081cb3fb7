import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { createHost } from '../../../simulator/host/host';
import { ENDINGS } from '../../../simulator/host/payment';
import { sandboxClient } from '../../../simulator/host/sandbox-client';
import { callPage, setPageVisible } from '../../../simulator/host/web-view';
import { fillPath } from '../../../src/contract/route-paths';
import { SCREENSHOTS } from '../../../tools/engines/catalogue.mjs';
import { startRelay } from '../../journeys/support/relay';
import type { Server } from '../../journeys/support/server';
import type { WebView } from './web-view';

const PATIENCE = { intervals: [50], timeout: 20_000 };

/** JSON leaves U+2028 raw, which ends a string on Chromium 56. */
const asScript = (value: unknown) => JSON.stringify(value).replaceAll('\u2028', String.raw`\u2028`);

export type App = Awaited<ReturnType<typeof createApp>>;

/** The simulator's host around one engine's web view, for a customer whom no other test uses. */
export async function createApp(view: WebView, server: Server, { persona = 'new', version = '9.1.0' } = {}) {
  const { sandbox, settings } = server;
  const relay = await startRelay(server.origin);
  // Asked through the relay, so that the pages' error reports come there too.
  const customer = await sandboxClient(relay.origin).token({ persona, fresh: true, appVersion: version });
  // As on a phone, what is sent to a page that is closing or reloading is lost.
  const run = (action, argument: unknown) =>
    void view.read(`(${action})(window, ${asScript(argument)})`).catch(() => undefined);
  const host = createHost({
    ...{ sandbox, persona, customer, version, platform: view.platform, unattended: true },
    webView: {
      deliver: (delivery) => run(callPage, delivery),
      setVisible: (visible) => run(setPageVisible, visible),
    },
  });
  const faults: string[] = [];
  view.listener.current = (channel, text) =>
    void (channel === 'bridge' ? host.receive(text) : faults.push(text));

  const probe = (name: string, ...args: string[]) =>
    view.read(`probe.${name}(${JSON.stringify(args).slice(1, -1)})`);
  const until = (check: () => Promise<unknown>) => expect(check).toPass(PATIENCE);
  const path = (template: string) => fillPath(template, settings.names);

  async function goto(url: string) {
    await view.read('window.isLeaving = true');
    await view.load(url);
    await until(async () =>
      expect(await view.read('!window.isLeaving && document.readyState')).toBe('complete'),
    );
  }

  /** Waits until nothing loads or moves, saves a screenshot, and checks that the screen fits. */
  async function inspect(name: string, { loading = false } = {}) {
    let shot: Buffer = Buffer.alloc(0);
    await expect(async () => {
      expect(relay.isBusy() || (!loading && (await probe('isBusy'))), 'still loading').toBe(false);
      const before = shot;
      shot = await view.screenshot();
      expect(loading || shot.equals(before), 'the screen stands still').toBe(true);
    }).toPass({ ...PATIENCE, intervals: [150] });
    const folder = join(SCREENSHOTS, view.engine.name);
    await mkdir(folder, { recursive: true });
    await writeFile(join(folder, `${name}.png`), shot);
    expect.soft(await probe('overflow'), `what overflows ${name} sideways`).toEqual([]);
  }

  return {
    host,
    relay,
    path,
    inspect,
    read: view.read,
    /** Uncaught errors, CSP violations, and the errors that the pages caught and reported. */
    faults: () => [...faults, ...relay.calls('errors').map((report) => JSON.stringify(report[0].errors))],
    goto: (template: string) => goto(relay.origin + path(template)),
    /** Ends the visit, and forgets its requests. */
    async leave() {
      await goto('about:blank');
      relay.paths.length = 0;
    },
    tap: (name: string) => until(() => probe('tap', name)),
    type: (name: string, text: string) => until(() => probe('type', name, text)),
    /** The text of the open sheet or dialog, or else of the page. */
    text: () => probe('text'),
    see: (text: string) => until(async () => expect(await probe('text')).toContain(text)),
    /** Waits for the app's payment sheet, pays, and returns the bill. */
    async pay() {
      await expect.poll(() => host.phone.screen.value?.kind, PATIENCE).toBe('payment');
      const { bill, finish } = host.phone.screen.value;
      await finish(ENDINGS.pay);
      return bill;
    },
    async close() {
      view.listener.current = undefined;
      await goto('about:blank');
      relay.close();
    },
  };
}
