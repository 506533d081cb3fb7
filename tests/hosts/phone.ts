// Plays the platform part for a compiled core: a browser page is its web view, and the test is its customer.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { expect, type BrowserContext, type Page } from '@playwright/test';
import { callPath } from '../../src/contract/call';
import { startPayment } from '../../src/contract/gateways';
import { fillPath } from '../../src/contract/route-paths';
import { coreCommand } from '../../tools/host-cores.mjs';
import type { Server } from '../journeys/support/server';

export interface PhoneOptions {
  version?: string;
  fullname?: string;
  consent?: boolean;
  /** Whether MoMo's app is installed. */
  hasMomo?: boolean;
  startUrl?: string;
}

export async function startPhone(
  core: 'kotlin' | 'dart',
  context: BrowserContext,
  server: Server,
  options: PhoneOptions,
) {
  const { origin, sandbox, settings } = server;
  const {
    version = '9.1.0',
    hasMomo = false,
    startUrl = origin + callPath(startPayment, settings),
  } = options;
  const customer = await sandbox.token({ persona: 'new', fresh: true, appVersion: version });
  const { command, args, env } = coreCommand(core);
  const child = spawn(command, args, { env, stdio: ['pipe', 'pipe', 'inherit'] });
  const write = (line: object) => child.stdin.writable && child.stdin.write(`${JSON.stringify(line)}\n`);
  const tell = (...event: unknown[]) => void write(event);
  write({
    ...customer,
    ...{ origin, version, hasMomo, startUrl },
    fullname: options.fullname ?? customer.fullname,
    tracking: options.consent ? customer.tracking : undefined,
  });

  const requests: unknown[][] = [];
  const dialogs: { message: string; options: string[]; choose: (index: number | null) => void }[] = [];
  let webView: Page | undefined;
  let loads = 0;
  const channel = core === 'dart' ? settings.bridge.flutter : settings.bridge.android;

  async function load(url: string) {
    await webView?.close();
    const page = await context.newPage();
    await page.exposeFunction('postToCore', (text: string) => tell('receive', text, page.url()));
    await page.addInitScript(`window.${channel} = { postMessage: (text) => void postToCore(text) }`);
    page.on('framenavigated', () => tell('addressChanged', page.url()));
    page.on('load', () => tell('loaded'));
    page.on('download', (download) => tell('download', download.url()));
    webView = page;
    await page.goto(url, { waitUntil: 'commit' }).catch(() => tell('loadFailed'));
    loads++;
  }

  const duties = {
    load,
    // An engine answers a script that it cannot run with null, and a closed web view not at all.
    evaluate: (script: string) => webView?.evaluate(script).catch(() => null),
    choose: (message: string, options: string[]) =>
      new Promise((choose) => dialogs.push({ message, options, choose })),
    renewToken: async () =>
      (await sandbox.token({ persona: 'new', customerId: customer.customerId, appVersion: version })).token,
    openOutside: (url: string) => hasMomo || !url.startsWith('momo:'),
  };
  createInterface(child.stdout).on('line', async (line) => {
    const [id, name, ...values] = JSON.parse(line);
    requests.push([name, ...values]);
    tell('answer', id, (await duties[name]?.(...values)) ?? null);
  });

  const asked = (name: string) => requests.filter(([one]) => one === name).map((request) => request.slice(1));

  /** The web view that the core makes in answer to an event. */
  async function nextWebView(...event: unknown[]) {
    const count = loads;
    if (event.length) tell(...event);
    await expect.poll(() => loads).toBe(count + 1);
    return webView!;
  }

  return {
    customer,
    tell,
    /** The arguments of each request of that name that the core has made. */
    asked,
    nextWebView,
    open: (route: string) => nextWebView('open', fillPath(route, settings.names)),
    /** Waits for the core's next dialog, and answers it. */
    async choose(option: string | null) {
      await expect.poll(() => dialogs.length).toBe(1);
      const { message, options, choose } = dialogs.pop()!;
      choose(option && options.indexOf(option));
      return message;
    },
    /** Waits for the core to hand the system an address like this. */
    async opened(pattern: RegExp) {
      const find = () => asked('openOutside').findLast(([url]) => pattern.test(url as string));
      await expect.poll(find).toBeTruthy();
      return find()![0] as string;
    },
    stop: () => child.stdin.end(),
  };
}

export type Phone = Awaited<ReturnType<typeof startPhone>>;
