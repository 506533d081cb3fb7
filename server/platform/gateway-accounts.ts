import { readVariable, type Env, type RotatingName, type VariableName } from './environment';
import { OperatorError } from './operator-error';

/** `origin` is '' for a stand-in, which is this server itself. */
export interface VnpayAccount {
  origin: string;
  /** The payment page's path, where the operator has given its whole address. */
  payPath?: string;
  /** In production VNPay may take queries and refunds at another origin than payments. */
  apiOrigin?: string;
  tmnCode: string;
  secret: string;
  /** A notice may still be signed with this during a rotation. */
  previousSecret?: string;
}

export interface MomoAccount {
  origin: string;
  partnerCode: string;
  accessKey: string;
  secret: string;
  /** A notice may still be signed with these during a rotation. */
  previous?: { accessKey: string; secret: string };
}

export interface Accounts {
  vnpay?: VnpayAccount;
  momo?: MomoAccount;
}

/** No secret: in the sandbox anybody can play the bank. */
export const STAND_INS = {
  vnpay: { origin: '', tmnCode: 'SANDBOX1', secret: 'the-sandbox-stand-in-for-vnpay' },
  momo: {
    origin: '',
    partnerCode: 'SANDBOX',
    accessKey: 'sandbox-access-key',
    secret: 'the-sandbox-stand-in-for-momo',
  },
} satisfies Accounts;

/** The paths that may follow the origin in an address that a gateway gives its merchants. */
const GIVEN_PATHS: Partial<Record<VariableName, { pattern: RegExp; example: string }>> = {
  VNPAY_URL: { pattern: /^(\/[\w-]+)*\/vpcpay\.html$/, example: '/paymentv2/vpcpay.html' },
  VNPAY_API_URL: {
    pattern: /^\/merchant_webapi\/api\/transaction\/?$/,
    example: '/merchant_webapi/api/transaction',
  },
  MOMO_URL: { pattern: /^\/v2\/gateway\/api(\/(create)?)?$/, example: '/v2/gateway/api/create' },
};

/** The value may hold a password, so no message quotes it. */
export function readOrigin(env: Env, name: VariableName): string | undefined {
  const text = readVariable(env, name);
  if (!text) return undefined;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const given = GIVEN_PATHS[name];
  const path = url && given?.pattern.test(url.pathname) ? url.pathname : '/';
  if (url && /^https?:$/.test(url.protocol) && url.href === url.origin + path) return url.origin;
  const ending = given ? `, or the gateway's whole address, which ends like ${given.example}` : '';
  throw new OperatorError(
    `${name} must be an origin with no path, such as https://pay.example.com${ending}.`,
  );
}

/**
 * An origin alone stands for the addresses of VNPay's test system. Those of its live system differ, and public sources
 * disagree on them, so they are not guessed.
 */
function vnpayAddresses(env: Env): Pick<VnpayAccount, 'payPath' | 'apiOrigin'> {
  const { hostname, pathname } = new URL(readVariable(env, 'VNPAY_URL'));
  const payPath = pathname === '/' ? undefined : pathname;
  const apiOrigin = readOrigin(env, 'VNPAY_API_URL');
  const isLive = hostname.endsWith('.vnpay.vn');
  if (isLive && !payPath)
    throw new OperatorError(
      "VNPay's live payment page has another path than its test one. Set VNPAY_URL to the whole address that VNPay gave you, such as https://pay.vnpay.vn/vpcpay.html.",
    );
  if (isLive && !apiOrigin)
    throw new OperatorError(
      "VNPay's live system takes queries and refunds at an address of their own. Set VNPAY_API_URL to the one that VNPay gave you, such as https://merchant.vnpay.vn/merchant_webapi/api/transaction.",
    );
  return { payPath, apiOrigin };
}

/** All of a gateway's settings, or none. The first is its origin. */
function readAccount<Field extends string>(env: Env, names: Record<'origin' | Field, VariableName>) {
  const all = Object.entries<VariableName>(names);
  const missing = all.map(([, name]) => name).filter((name) => !readVariable(env, name));
  if (missing.length === all.length) return undefined;
  if (missing.length) {
    throw new OperatorError(`${missing.join(' and ')} must be set too: a gateway needs all of its settings.`);
  }
  const values = Object.fromEntries(all.map(([field, name]) => [field, readVariable(env, name)]));
  return { ...values, origin: readOrigin(env, names.origin) } as Record<'origin' | Field, string>;
}

export function readAccounts(env: Env, production: boolean): Accounts {
  const vnpay = readAccount(env, {
    origin: 'VNPAY_URL',
    tmnCode: 'VNPAY_TMN_CODE',
    secret: 'VNPAY_HASH_SECRET',
  });
  const momo = readAccount(env, {
    origin: 'MOMO_URL',
    partnerCode: 'MOMO_PARTNER_CODE',
    accessKey: 'MOMO_ACCESS_KEY',
    secret: 'MOMO_SECRET_KEY',
  });
  const previous = (name: RotatingName) => readVariable(env, `${name}_PREVIOUS`) || undefined;
  return {
    ...(production ? {} : STAND_INS),
    ...(vnpay && {
      vnpay: {
        ...vnpay,
        ...vnpayAddresses(env),
        previousSecret: previous('VNPAY_HASH_SECRET'),
      },
    }),
    ...(momo && {
      momo: {
        ...momo,
        previous: {
          accessKey: previous('MOMO_ACCESS_KEY') ?? momo.accessKey,
          secret: previous('MOMO_SECRET_KEY') ?? momo.secret,
        },
      },
    }),
  };
}
