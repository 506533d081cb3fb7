import { writeFile } from 'node:fs/promises';
import { test as base, expect } from '@playwright/test';
import type { Engine } from '../../../tools/engines/catalogue.mjs';
import { startServer, type Server } from '../../journeys/support/server';
import { createApp, type App } from './app';
import { startWebView, type WebView } from './web-view';

interface TestFixtures {
  app: App;
  persona: string;
  version: string;
  /** Any other error in the page fails the test. */
  expectedFault: RegExp | undefined;
}

interface WorkerFixtures {
  engine: Engine;
  server: Server;
  view: WebView;
}

export const test = base.extend<TestFixtures, WorkerFixtures>({
  engine: [undefined, { option: true, scope: 'worker' }],
  persona: ['new', { option: true }],
  version: ['9.1.0', { option: true }],
  expectedFault: [undefined, { option: true }],
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.stop();
    },
    { scope: 'worker', timeout: 90_000 },
  ],
  view: [
    async ({ engine, server }, use) => {
      const view = await startWebView(engine, server.settings.bridge);
      expect(await view.read('navigator.userAgent')).toMatch(engine.userAgent);
      await use(view);
      await view.close();
    },
    { scope: 'worker', timeout: 90_000 },
  ],
  app: async ({ view, server, persona, version, expectedFault }, use, testInfo) => {
    const app = await createApp(view, server, { persona, version });
    await use(app);
    const faults = app.faults().filter((fault) => !expectedFault?.test(fault));
    expect.soft(faults, 'errors in the page').toEqual([]);
    if (testInfo.errors.length) await writeFile(testInfo.outputPath('screen.png'), await view.screenshot());
    await app.close();
  },
});

export { expect };
