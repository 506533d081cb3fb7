// Journeys import `test` and `expect` from here. They run on the production build: `npm run build` first.
import { test as base, expect } from '@playwright/test';
import { openApp, type App, type AppOptions } from './app';
import { startServer, type Server } from './server';

interface TestFixtures {
  /** The first call opens in `page`. Each later one is a new web view of the same phone. */
  openApp: (options?: AppOptions & { server?: Server }) => Promise<App>;
  /** A server for this test alone, for other settings, a restart or a moved clock. */
  ownServer: (env?: Record<string, string>) => Promise<Server>;
  /** Uncaught errors and CSP violations. Any that are left here fail the test. */
  pageFaults: string[];
}

export const test = base.extend<TestFixtures, { server: Server }>({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.stop();
    },
    { scope: 'worker', timeout: 90_000 },
  ],
  baseURL: ({ server }, use) => use(server.origin),
  pageFaults: [
    async ({ context }, use) => {
      const faults: string[] = [];
      context.on('weberror', (fault) => faults.push(fault.error().stack || fault.error().message));
      await context.exposeFunction('reportViolation', (text: string) => faults.push(`CSP: ${text}`));
      await context.addInitScript(`addEventListener('securitypolicyviolation', (event) =>
        reportViolation(event.violatedDirective + ' ' + event.blockedURI + ' in ' + event.documentURI))`);
      await use(faults);
      expect(faults, 'uncaught errors and CSP violations').toEqual([]);
    },
    { auto: true },
  ],
  // eslint-disable-next-line no-empty-pattern -- As above.
  ownServer: async ({}, use) => {
    const servers: Server[] = [];
    await use(async (env) => {
      const server = await startServer(env);
      servers.push(server);
      return server;
    });
    await Promise.all(servers.map((server) => server.stop()));
  },
  openApp: async ({ page, context, server }, use, testInfo) => {
    const apps: App[] = [];
    await use(async (options) => {
      const app = await openApp(
        apps.length ? await context.newPage() : page,
        options?.server ?? server,
        options,
      );
      apps.push(app);
      return app;
    });
    for (const open of context.pages()) await open.unrouteAll({ behavior: 'ignoreErrors' });
    if (testInfo.status === testInfo.expectedStatus) return;
    const lines = apps.flatMap((app) =>
      app.host.log.value.map(({ from, wire }) => `${from}: ${wire.slice(0, 160)}`),
    );
    await testInfo.attach('bridge', { body: lines.join('\n') });
  },
});

export { expect };
