import { defaultSettings } from '../../src/contract/default-settings';
import { readVariable, type Env, type VariableName } from './environment';
import { readAccounts, readOrigin, type Accounts } from './gateway-accounts';
import { LOG_LEVELS, type LogLevel } from './log';
import { OperatorError } from './operator-error';
import { readReceivers, type Receivers } from './outbox/receivers';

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

function logLevel(text: string): LogLevel {
  const level = LOG_LEVELS.find((known) => known === text.toLowerCase());
  if (!level) throw new OperatorError(`LOG_LEVEL must be one of ${LOG_LEVELS.join(', ')}, not "${text}".`);
  return level;
}

export function readConfig(env: Env, production: boolean, settings = defaultSettings): Config {
  const text = (name: VariableName) => readVariable(env, name, production);
  function whole(name: VariableName, least: number, most: number): number {
    const given = text(name);
    if (/^\d+$/.test(given) && Number(given) >= least && Number(given) <= most) return Number(given);
    throw new OperatorError(`${name} must be a whole number from ${least} to ${most}, not "${given}".`);
  }
  const databaseUrl = text('DATABASE_URL') || undefined;
  if (databaseUrl && !/^postgres(ql)?:\/\//.test(databaseUrl)) {
    throw new OperatorError('DATABASE_URL must start with postgres://. Leave it unset to use SQLite.');
  }
  const port = whole('PORT', 0, 65_535);
  const publicUrl = readOrigin(env, 'PUBLIC_URL');
  const { api, domain } = settings.environments[production ? 'production' : 'local'];
  return {
    production,
    host: text('HOST'),
    port,
    staff: {
      host: text('STAFF_HOST'),
      // It follows PORT, so that instances on one machine's neighbouring ports do not compete for it.
      port: text('STAFF_PORT') ? whole('STAFF_PORT', 0, 65_535) : port && port + 100,
    },
    dataDir: text('DATA_DIR') || undefined,
    databaseUrl,
    poolSize: whole('DATABASE_POOL', 1, 1000),
    addressLevels: whole('ADDRESS_LEVELS', 2, 3) === 2 ? 2 : 3,
    logLevel: logLevel(text('LOG_LEVEL')),
    metrics: text('METRICS_PORT')
      ? { host: text('METRICS_HOST'), port: whole('METRICS_PORT', 0, 65_535) }
      : undefined,
    rateLimits: {
      address: whole('RATE_LIMIT_ADDRESS', 0, 1e9),
      customer: whole('RATE_LIMIT_CUSTOMER', 0, 1e9),
    },
    proxies: text('TRUSTED_PROXIES') ? whole('TRUSTED_PROXIES', 0, 10) : undefined,
    ocrCommand: text('OCR_COMMAND') || undefined,
    receivers: readReceivers(env),
    gateways: readAccounts(env, production),
    // A sandbox may play the API for pages at another origin, while its stand-ins stay at its own.
    publicUrl: publicUrl ?? ((production && (api || domain)) || undefined),
    pagesUrl: domain || publicUrl,
    cashUnitsPerDay: whole('CASH_UNITS_PER_DAY', 0, 1e9),
  };
}
