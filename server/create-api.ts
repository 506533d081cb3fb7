import type { Settings } from '../src/contract/settings';
import { createApp } from './app';
import { readConfig, type Env } from './config';
import { createLog } from './log';
import { warnOfMissingReceivers } from './outbox/receivers';
import { features } from './registry';
import { addSharedSamples } from './sandbox/samples';
import { contextOf, openServices } from './services';

interface ApiOptions {
  settings: Settings;
  env: Env;
  production: boolean;
  writeLog: (line: string) => void;
}

/** The whole API, ready for a socket or for `app.request`. Close it with `services.db.destroy()`. */
export async function createApi({ settings, env, production, writeLog }: ApiOptions) {
  const config = readConfig(env, production);
  const services = await openServices(
    { settings, config, features, log: createLog(config.logLevel, writeLog) },
    env,
  );
  if (production) warnOfMissingReceivers(config.receivers, services.log);
  else await addSharedSamples(await contextOf(services));
  return { app: createApp(services), services };
}
