// Every environment variable that the server and its commands read. docs/reference/settings.md is written from this.
export type Env = Record<string, string | undefined>;

export interface Variable {
  purpose: string;
  default?: string;
  /** The default in a sandbox, where that is another. */
  sandbox?: string;
  /** During a rotation, a variable of this name with `_PREVIOUS` holds a second value. */
  rotates?: true;
}

const FILES = {
  CONFIG_FILE: { purpose: 'The settings file, unless `--config` names one.' },
  DATABASE_URL: { purpose: 'A PostgreSQL database, as `postgres://user:password@host/database`.' },
  DATABASE_POOL: { purpose: 'How many PostgreSQL connections each instance opens for calls.', default: '10' },
  DATA_DIR: { purpose: 'The folder for a SQLite database, if `DATABASE_URL` is not set.', sandbox: './data' },
  SITE_DIR: { purpose: 'A site that `build` wrote, to be served in place of one made at the start.' },
} satisfies Record<string, Variable>;

const ADDRESSES = {
  PUBLIC_URL: { purpose: 'The origin at which customers and gateways reach the server.' },
  HOST: { purpose: 'The address on which the pages and their API listen.', default: '127.0.0.1' },
  PORT: { purpose: 'Their port.', default: '4173' },
  STAFF_HOST: { purpose: "The address of the console and the operator's API.", default: '127.0.0.1' },
  STAFF_PORT: { purpose: 'Their port, which is otherwise `PORT` + 100. A sandbox has them on `PORT`.' },
  METRICS_HOST: { purpose: 'The address on which Prometheus metrics are served.', default: '127.0.0.1' },
  METRICS_PORT: { purpose: 'Their port. Without it, no metrics are served.' },
  TRUSTED_PROXIES: {
    purpose: 'How many of your proxies add to `X-Forwarded-For`. Unset, only one on loopback is trusted.',
  },
} satisfies Record<string, Variable>;

const KEYS = {
  TOKEN_SECRET: { purpose: "Signs customers' web sessions and links.", rotates: true },
  WEBHOOK_SECRET: { purpose: 'Verifies the payments that your own systems report.', rotates: true },
  APP_TOKEN_KEY: { purpose: "Verifies your app's tokens: public keys as PEM, or a secret.", rotates: true },
  APP_TOKEN_JWKS_URL: { purpose: "The address of a key set that verifies your app's tokens." },
  APP_TOKEN_AUDIENCE: { purpose: "The audiences, separated by commas, that a token's `aud` may name." },
  APP_TOKEN_ISSUER: { purpose: 'The `iss` that a token must carry in production.' },
  MINI_APP_KEY: {
    purpose: "A P-256 private key as PEM, which signs mini-apps' tokens in place of the server's own.",
    rotates: true,
  },
} satisfies Record<string, Variable>;

const GATEWAYS = {
  VNPAY_URL: { purpose: "The address of VNPay's payment page. For its test system, the origin is enough." },
  VNPAY_API_URL: {
    purpose: "The address of VNPay's API for queries and refunds, which its live system needs.",
  },
  VNPAY_TMN_CODE: { purpose: 'Your terminal code at VNPay.' },
  VNPAY_HASH_SECRET: { purpose: 'Your secret at VNPay.', rotates: true },
  MOMO_URL: { purpose: "The address of MoMo's API, or just its origin." },
  MOMO_PARTNER_CODE: { purpose: 'Your partner code at MoMo.' },
  MOMO_ACCESS_KEY: { purpose: 'Your access key at MoMo.', rotates: true },
  MOMO_SECRET_KEY: { purpose: 'Your secret key at MoMo.', rotates: true },
} satisfies Record<string, Variable>;

const RECEIVERS = {
  EVENTS_URL: { purpose: 'The address to which events are sent.' },
  EVENTS_SECRET: { purpose: 'Signs the events: `whsec_` and at least 24 bytes in base64.', rotates: true },
  SMTP_URL: { purpose: 'Your mail relay, as `smtps://user:password@host`.' },
  MAIL_FROM: { purpose: 'The sender of mail, as `Telco <no-reply@example.com>`.' },
} satisfies Record<string, Variable>;

const LIMITS = {
  RATE_LIMIT_CUSTOMER: {
    purpose:
      'Requests a minute that an instance takes from one customer, for each kind of token. 0 is no limit.',
    default: '600',
    sandbox: '0',
  },
  RATE_LIMIT_ADDRESS: {
    purpose: 'The same for one IP address, which a mobile network shares among many phones.',
    default: '6000',
    sandbox: '0',
  },
  CASH_UNITS_PER_DAY: {
    purpose: 'How many units one customer may order for cash in 24 hours. 0 is no limit.',
    default: '100',
  },
} satisfies Record<string, Variable>;

const OTHERS = {
  ADDRESS_LEVELS: {
    purpose: '2 gives provinces and wards. 3 gives the units that held until July 2025, with districts.',
    default: '2',
  },
  LOG_LEVEL: {
    purpose: '`info`, which logs each request, `warn` or `error`.',
    default: 'info',
    sandbox: 'warn',
  },
  APP_TOKEN: { purpose: "A test customer's token for `check api`, unless `--token` gives one." },
  OCR_COMMAND: {
    purpose:
      "For a sandbox's test page: a program that reads a picture on standard input and prints its text.",
  },
} satisfies Record<string, Variable>;

export const VARIABLE_GROUPS: Record<string, Record<string, Variable>> = {
  'Files and the database': FILES,
  Addresses: ADDRESSES,
  Keys: KEYS,
  'Payment gateways': GATEWAYS,
  'Events and mail': RECEIVERS,
  Limits: LIMITS,
  Others: OTHERS,
};

const VARIABLES = { ...FILES, ...ADDRESSES, ...KEYS, ...GATEWAYS, ...RECEIVERS, ...LIMITS, ...OTHERS };
type Listed = keyof typeof VARIABLES;
export type RotatingName = {
  [Name in Listed]: (typeof VARIABLES)[Name] extends { rotates: true } ? Name : never;
}[Listed];
export type VariableName = Listed | `${RotatingName}_PREVIOUS`;

/** Its text without the spaces around it, or else its default. '' means that it has neither. */
export function readVariable(env: Env, name: VariableName, production = true): string {
  const variable = (VARIABLES as Partial<Record<VariableName, Variable>>)[name];
  return env[name]?.trim() || (!production && variable?.sandbox) || variable?.default || '';
}
