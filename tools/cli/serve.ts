import { createServer } from 'node:http';
import { setFlagsFromString } from 'node:v8';
import { getRequestListener } from '@hono/node-server';
import type { Hono } from 'hono';
import { drainer, listen } from '../../server/platform/http/listen';
import { createApi } from '../../server/create-api';
import { readFiles } from '../../server/platform/site/files';
import { mountSimulator } from '../../server/platform/site/serve-simulator';
import { holdSite, mountSite, readSite, type Site } from '../../server/platform/site/serve-site';
import { sourceFinder, type SourceMaps } from '../../server/platform/site/source-maps';
import type { Services } from '../../server/platform/services';
import { mountStaff } from '../../server/staff/serve-console';
import { startWorker } from '../../server/platform/jobs/worker';
import type { SiteManifest } from '../../src/contract/site';
import { loadSettings, type SiteSettings } from '../settings/load-settings';
import { renderSite } from '../site/write-site';
import { siteOptions } from './build';
import { readOrigin } from './check';
import { forwardingTo } from './forward';
import { DATABASE_OPTIONS, isProduction, usageError, type Command, type Options } from './options';
import { builtPath, readBuiltJson } from './package-files';

/** Above the 60 s after which proxies commonly drop an idle connection, so that they always close first. */
const KEEP_ALIVE_MS = 65_000;
const REQUEST_LIMIT_MS = 120_000;

async function siteFor(
  { site = process.env.SITE_DIR, config, sandbox }: Options,
  chosen: SiteSettings,
): Promise<Site> {
  // The package's own site has the sample settings.
  if (site || (sandbox && !config && !chosen.own)) return readSite(site || builtPath('site'));
  const { files, manifest } = renderSite(await siteOptions(chosen));
  return holdSite(files, manifest);
}

/** The maps are large, so they are read when the first stack trace arrives. */
async function pagesOf(site: Site | undefined, { settings }: SiteSettings): Promise<Services['pages']> {
  const { build } = site?.manifest ?? (await readBuiltJson<SiteManifest>('site/manifest.json'));
  let finder: Promise<ReturnType<typeof sourceFinder>> | undefined;
  const read = async () => sourceFinder(await readBuiltJson<SourceMaps>('source-maps.json'), settings.names);
  return { build, sources: () => (finder ??= read()) };
}

export const serve: Command = {
  takes: [],
  options: [...DATABASE_OPTIONS, 'port', 'host', 'site', 'api-only', 'api'],
  async run(_values, options) {
    // Else V8 takes what waits on the database to be long-lived, which triples the pauses to collect it.
    setFlagsFromString('--no-allocation-site-pretenuring');
    // On a machine with memory to spare, V8 lets the heap grow to four times what is in use.
    setFlagsFromString('--heap-growing-percent=50');
    const production = isProduction(options);
    if (options.api && production)
      throw usageError('--api is for the sandbox. In production, your proxy leads to your API.');
    const ownApi = options.api && readOrigin('api', options.api);
    const { port = process.env.PORT, host = process.env.HOST } = options;
    const chosen = await loadSettings(options.config, options.sandbox);
    const site = options['api-only'] ? undefined : await siteFor(options, chosen);
    const { app, internalApp, services } = await createApi({
      pages: await pagesOf(site, chosen),
      settings: chosen.settings,
      env: { ...process.env, PORT: port, HOST: host },
      production,
      writeLog: (line) => process.stdout.write(line),
    });
    const { db, log, config, metrics } = services;
    const drains: (() => Promise<void>)[] = [];
    const drainAll = () => Promise.all(drains.splice(0).map((drain) => drain()));
    async function open(
      { fetch }: Pick<Hono, 'fetch'>,
      address: { host: string; port: number },
      prefix?: string,
    ) {
      const answer = getRequestListener(fetch);
      const server = createServer(
        { keepAliveTimeout: KEEP_ALIVE_MS, requestTimeout: REQUEST_LIMIT_MS },
        (request, response) => void answer(request, response),
      );
      const drain = drainer(server);
      const origin = await listen(server, address, prefix);
      drains.push(drain);
      return origin;
    }
    try {
      const simulated = !production && !options['api-only'];
      if (simulated) mountSimulator(app, await readFiles(builtPath('simulator')));
      mountStaff(internalApp, await readFiles(builtPath('staff')), services);
      if (site) mountSite(app, site);
      const origin = await open(ownApi ? { fetch: forwardingTo(ownApi, app.fetch) } : app, config);
      // Not even a sandbox gives a real gateway an address that a request has named.
      if (Object.values(config.gateways).some((account: { origin: string }) => account.origin))
        config.publicUrl ??= origin;
      const staff = production && (await open(internalApp, config.staff, 'STAFF_'));
      if (metrics && config.metrics) await open(metrics.app, config.metrics, 'METRICS_');
      const signalled = new Promise((resolve) => process.once('SIGTERM', resolve).once('SIGINT', resolve));
      if (production) log('info', 'listening', { origin, staff });
      else console.log(simulated ? `Simulator: ${origin}/simulator/` : `Sandbox API: ${origin}/`);
      const stopWorker = startWorker(services);
      await signalled;
      log('info', 'stopping');
      await Promise.all([drainAll(), stopWorker()]);
    } finally {
      await drainAll();
      await db.destroy();
    }
  },
};
