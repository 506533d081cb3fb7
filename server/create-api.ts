import type { Settings } from '../src/contract/settings';
import { features, sellers, withinAreas } from './app';
import { loadKeys, refusePublicKeyInSandbox } from './platform/auth/keys';
import { readConfig, type Config } from './platform/config';
import type { Env } from './platform/environment';
import { claimDatabase } from './platform/database/claim';
import { openServingDatabase, type Connections } from './platform/database/open';
import { partsOf } from './platform/feature-parts';
import { createApp } from './platform/http/create-app';
import { isInternal } from './platform/http/internal';
import { createLog } from './platform/log';
import { createMetrics } from './platform/metrics';
import { OperatorError } from './platform/operator-error';
import { contextOf, type Services } from './platform/services';
import { listRoutes } from './routes';

interface ApiOptions {
  settings: Settings;
  env: Env;
  production: boolean;
  writeLog: (line: string) => void;
  pages?: Services['pages'];
}

async function openServices(parts: Omit<Services, keyof Connections | 'keys'>, env: Env): Promise<Services> {
  // A mistake in the secrets is named before a database is touched, since that claims it for one mode.
  if (!parts.config.production) refusePublicKeyInSandbox(env);
  const productionKeys = parts.config.production ? await loadKeys(env) : undefined;
  const { db, reservedDb } = await openServingDatabase(parts.config, parts.log);
  try {
    await claimDatabase(db, parts.config.production);
    const services = { ...parts, db, reservedDb, keys: productionKeys ?? (await loadKeys(env, db)) };
    const metrics =
      parts.config.metrics &&
      (await createMetrics(
        partsOf(parts.features, 'metrics'),
        () => contextOf(services),
        parts.pages?.build,
      ));
    return { ...services, metrics };
  } catch (error) {
    await db.destroy();
    throw error;
  }
}

/** A request's Host cannot stand in for it: a proxy replaces that header, and a caller can write it. */
function requirePublicUrl({ gateways, publicUrl }: Config) {
  if (publicUrl || !Object.keys(gateways).length) return;
  throw new OperatorError(
    'A gateway needs the address to which it sends notices and customers. Set PUBLIC_URL, such as https://webview.example.com, or environments.production.domain in the settings.',
  );
}

/**
 * The whole API, ready for sockets or for `app.request`. `internalApp` has the console's calls; in the sandbox it is
 * `app` itself. Close it with `services.db.destroy()`.
 */
export async function createApi({ settings, env, production, writeLog, pages }: ApiOptions) {
  const config = readConfig(env, production, settings);
  if (production) requirePublicUrl(config);
  const { sandbox } = production ? {} : await import('./sandbox/sandbox');
  const running = withinAreas(sandbox ? { ...features, sandbox: sandbox.feature } : features, settings);
  const callSelf: Services['callSelf'] = async (path, init) => app.request(path, init);
  const services = await openServices(
    {
      settings,
      config,
      features: running,
      sellers,
      callSelf,
      pages,
      log: createLog(config.logLevel, writeLog),
    },
    env,
  );
  await sandbox?.addSharedSamples(await contextOf(services));
  const routes = listRoutes(settings, running);
  const internal = production ? routes.filter(({ path }) => isInternal(path)) : [];
  const app = createApp(
    services,
    routes.filter((route) => !internal.includes(route)),
  );
  return { app, internalApp: production ? createApp(services, internal) : app, services };
}
