import type { Settings } from '../src/contract/settings';
import { features, sellers } from './app';
import { loadKeys, refusePublicKeyInSandbox } from './platform/auth/keys';
import { readConfig, type Env } from './platform/config';
import { claimDatabase } from './platform/database/claim';
import { openServingDatabase, type Connections } from './platform/database/open';
import { createApp } from './platform/http/create-app';
import { createLog } from './platform/log';
import { createMetrics } from './platform/metrics';
import { warnOfMissingReceivers } from './platform/outbox/receivers';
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
    const metrics = parts.config.metrics && createMetrics(db, parts.pages?.build);
    return { ...parts, db, reservedDb, metrics, keys: productionKeys ?? (await loadKeys(env, db)) };
  } catch (error) {
    await db.destroy();
    throw error;
  }
}

/** The whole API, ready for a socket or for `app.request`. Close it with `services.db.destroy()`. */
export async function createApi({ settings, env, production, writeLog, pages }: ApiOptions) {
  const config = readConfig(env, production);
  const { sandbox } = production ? {} : await import('./sandbox/sandbox');
  const running = sandbox ? { ...features, sandbox: sandbox.feature } : features;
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
  if (production && !env.ADDRESS_LEVELS?.trim()) {
    services.log(
      'warn',
      'ADDRESS_LEVELS is not set: addresses have the districts that ended in July 2025. Set it to 2',
    );
  }
  if (production) warnOfMissingReceivers(config.receivers, services.log);
  await sandbox?.addSharedSamples(await contextOf(services));
  const app = createApp(services, listRoutes(settings, running));
  return { app, services };
}
