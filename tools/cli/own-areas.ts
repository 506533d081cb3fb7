// The commands for an operator's own areas. What needs the compiler is imported only once that is known to be there.
import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { createApi } from '../../server/create-api';
import { listen } from '../../server/platform/http/listen';
import { startWorker } from '../../server/platform/jobs/worker';
import { OperatorError } from '../../server/platform/operator-error';
import { readFiles } from '../../server/platform/site/files';
import { mountSimulator } from '../../server/platform/site/serve-simulator';
import { mountStaff } from '../../server/staff/serve-console';
import { fillPath } from '../../src/contract/route-paths';
import { ownRoutes, SERVERS_OWN } from '../areas/own-routes';
import { FOR_BUILD, FOR_TESTS, requirePackages } from '../areas/packages';
import { loadSettings, type SiteSettings } from '../settings/load-settings';
import { readOrigin } from './check';
import { forwardingTo } from './forward';
import type { Command } from './options';
import { builtPath } from './package-files';

function sourcesOf({ own }: SiteSettings) {
  if (own) return { root: builtPath('..'), own };
  throw new OperatorError(
    'No area of your own is on. They are looked for in areas/, beside the settings file or else in this folder, and "telco-webview new area NAME" writes one.',
  );
}

export async function compileOwnAreas(chosen: SiteSettings) {
  requirePackages(FOR_BUILD);
  const { compileWithOwnAreas } = await import('../areas/compile');
  return compileWithOwnAreas(sourcesOf(chosen), chosen.settings);
}

export const test: Command = {
  takes: ['[FILTER]'],
  options: ['config'],
  async run(filters, { config }) {
    const sources = sourcesOf(await loadSettings(config));
    requirePackages(FOR_TESTS);
    await (await import('../areas/run-tests')).runTests(sources, filters);
  },
};

export const dev: Command = {
  takes: [],
  options: ['config', 'port', 'host', 'api'],
  async run(_values, { config, api, port = process.env.PORT, host = process.env.HOST }) {
    const ownApi = api && readOrigin('api', api);
    const chosen = await loadSettings(config, true);
    const { settings } = chosen;
    const sources = sourcesOf(chosen);
    const [route] = ownRoutes(sources, settings)
      .flatMap(({ views }) => Object.values(views))
      .map((template) => fillPath(template, settings.names))
      .filter((path) => !path.includes(':'));
    requirePackages(FOR_BUILD);
    const { serveSources } = await import('../areas/serve-sources');
    const { app, services } = await createApi({
      settings,
      env: { LOG_LEVEL: 'error', ...process.env, PORT: port, HOST: host },
      production: false,
      writeLog: (line) => process.stdout.write(line),
    });
    const server = createServer();
    const vite = await serveSources(sources, settings, server);
    try {
      mountSimulator(app, await readFiles(builtPath('simulator')));
      mountStaff(app, await readFiles(builtPath('staff')), services);
      const answer = getRequestListener(ownApi ? forwardingTo(ownApi, app.fetch) : app.fetch);
      server.on('request', (request, response) => {
        if (request.method === 'GET' && !SERVERS_OWN.test(request.url?.split('?')[0] ?? ''))
          vite.middlewares(request, response);
        else void answer(request, response);
      });
      const origin = await listen(server, services.config);
      const signalled = new Promise((resolve) => process.once('SIGTERM', resolve).once('SIGINT', resolve));
      console.log(`Simulator: ${origin}/simulator/${route ? `?route=${route}` : ''} (reloads on edit)`);
      const stopWorker = startWorker(services);
      await signalled;
      await stopWorker();
    } finally {
      server.close().closeAllConnections();
      await Promise.all([vite.close(), services.db.destroy()]);
    }
  },
};
