import { defaultSettings } from '../../src/contract/default-settings';
import { readAccounts, readOrigin, type Accounts } from './gateway-accounts';
import { LOG_LEVELS, type LogLevel } from './log';
import { OperatorError } from './operator-error';
import { readReceivers, type Receivers } from './outbox/receivers';

export type Env = Record<string, string | undefined>;

/** What the environment decides. Unlike the settings, none of it reaches a page. */
export interface Config {
  production: boolean;
  host: string;
  port: number;
  /** Production's second listener, for the console. */
  staff: { host: string; port: number };
  /** Only the sandbox has a default. */
  dataDir: string | undefined;
  databaseUrl: string | undefined;
  poolSize: number;
  addressLevels: 2 | 3;
  logLevel: LogLevel;
  /** Where Prometheus metrics are served, if anywhere. */
  metrics: { host: string; port: number } | undefined;
  /** Requests a minute for each instance; 0 is no limit. */
  rateLimits: { address: number; customer: number };
  /** How many proxies stand in front and add to X-Forwarded-For, where the operator has said. */
  proxies: number | undefined;
  /** For the sandbox's test page: a program that reads an image on stdin and prints its text. */
  ocrCommand: string | undefined;
  receivers: Receivers;
  gateways: Accounts;
  /** The origin at which gateways and customers reach this server. */
  publicUrl: string | undefined;
  /** The origin of the customers' pages, for links to them. */
  pagesUrl: string | undefined;
  /** How many units one customer may order for cash in 24 hours; 0 is no limit. */
  cashUnitsPerDay: number;
}

/** The operator collects on an event, so without a receiver nobody would. In a sandbox the simulator does. */
export const offersAutoPay = ({ production, receivers }: Config) =>
  !production || receivers.event !== undefined;

function whole(env: Env, name: string, fallback: number, least: number, most: number): number {
  const text = env[name]?.trim();
  if (!text) return fallback;
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new OperatorError(`${name} must be a whole number from ${least} to ${most}, not "${text}".`);
}

function logLevel(text: string): LogLevel {
  const level = LOG_LEVELS.find((known) => known === text.trim().toLowerCase());
  if (!level) throw new OperatorError(`LOG_LEVEL must be one of ${LOG_LEVELS.join(', ')}, not "${text}".`);
  return level;
}

export function readConfig(env: Env, production: boolean, settings = defaultSettings): Config {
  const databaseUrl = env.DATABASE_URL?.trim() || undefined;
  if (databaseUrl && !/^postgres(ql)?:\/\//.test(databaseUrl)) {
    throw new OperatorError('DATABASE_URL must start with postgres://. Leave it unset to use SQLite.');
  }
  const port = whole(env, 'PORT', 4173, 0, 65_535);
  const publicUrl = readOrigin(env, 'PUBLIC_URL');
  const { api, domain } = settings.environments[production ? 'production' : 'local'];
  return {
    production,
    host: env.HOST?.trim() || '127.0.0.1',
    port,
    staff: {
      host: env.STAFF_HOST?.trim() || '127.0.0.1',
      // It follows PORT, so that instances on one machine's neighbouring ports do not compete for it.
      port: whole(env, 'STAFF_PORT', port && port + 100, 0, 65_535),
    },
    dataDir: env.DATA_DIR?.trim() || (production ? undefined : './data'),
    databaseUrl,
    poolSize: whole(env, 'DATABASE_POOL', 10, 1, 1000),
    addressLevels: whole(env, 'ADDRESS_LEVELS', 2, 2, 3) === 2 ? 2 : 3,
    logLevel: logLevel(env.LOG_LEVEL || (production ? 'info' : 'warn')),
    metrics: env.METRICS_PORT?.trim()
      ? { host: env.METRICS_HOST?.trim() || '127.0.0.1', port: whole(env, 'METRICS_PORT', 0, 0, 65_535) }
      : undefined,
    rateLimits: {
      address: whole(env, 'RATE_LIMIT_ADDRESS', production ? 6000 : 0, 0, 1e9),
      customer: whole(env, 'RATE_LIMIT_CUSTOMER', production ? 600 : 0, 0, 1e9),
    },
    proxies: env.TRUSTED_PROXIES?.trim() ? whole(env, 'TRUSTED_PROXIES', 0, 0, 10) : undefined,
    ocrCommand: env.OCR_COMMAND?.trim() || undefined,
    receivers: readReceivers(env),
    gateways: readAccounts(env, production),
    // A sandbox may play the API for pages at another origin, while its stand-ins stay at its own.
    publicUrl: publicUrl ?? ((production && (api || domain)) || undefined),
    pagesUrl: domain || publicUrl,
    cashUnitsPerDay: whole(env, 'CASH_UNITS_PER_DAY', 100, 0, 1e9),
  };
}
