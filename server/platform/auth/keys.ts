import { createSecretKey, randomBytes, type KeyObject } from 'node:crypto';
import type { Env } from '../config';
import { settleFact } from '../database/facts';
import type { Database } from '../database/tables';
import { OperatorError } from '../operator-error';
import { hostKey, isPem, miniAppKey } from './key-text';
import { tokenReader, type TokenReader } from './token-reader';

export interface Keys {
  /** Signs our own tokens. */
  own: KeyObject;
  readOwn: TokenReader;
  /** The host app's key. Only the sandbox signs with it. */
  app: KeyObject;
  readApp: TokenReader;
  webhook: KeyObject;
  /** Signs mini-apps' access tokens. It is `own` unless the operator gives it. */
  miniApp: KeyObject;
}

const SHORTEST_SECRET = 32;

const SECRETS = {
  TOKEN_SECRET: 'signs web and link tokens; make one with `openssl rand -hex 32`',
  WEBHOOK_SECRET: 'is shared with the payment gateway, which signs its webhooks with it',
  APP_TOKEN_KEY: "verifies app tokens: the host's public key as PEM, or its shared secret",
};
type SecretName = keyof typeof SECRETS;

function requireSecrets(env: Env) {
  const problems = Object.entries(SECRETS)
    .filter(([name]) => (env[name]?.trim().length ?? 0) < SHORTEST_SECRET)
    .map(([name, use]) => {
      const fault = env[name] ? `is shorter than ${SHORTEST_SECRET} characters` : 'is not set';
      return `  ${name} ${fault}. It ${use}.`;
    });
  if (problems.length) throw new OperatorError(['Production needs its secrets:', ...problems].join('\n'));
}

export function refusePublicKeyInSandbox({ APP_TOKEN_KEY = '' }: Env) {
  if (!isPem(APP_TOKEN_KEY)) return;
  throw new OperatorError('The sandbox signs its own app tokens: unset APP_TOKEN_KEY, or add --production.');
}

/** The keys in the environment. Given its database, the sandbox makes those that are missing, and keeps them. */
export async function loadKeys(env: Env, sandboxDb?: Database): Promise<Keys> {
  if (!sandboxDb) requireSecrets(env);
  const secret = async (name: SecretName) =>
    env[name]?.trim() || (sandboxDb ? settleFact(sandboxDb, name, randomBytes(32).toString('hex')) : '');
  const own = createSecretKey(await secret('TOKEN_SECRET'), 'utf8');
  const app = hostKey(await secret('APP_TOKEN_KEY'));

  const expected = {
    issuer: env.APP_TOKEN_ISSUER || undefined,
    audience: env.APP_TOKEN_AUDIENCE || undefined,
  };
  return {
    own,
    readOwn: tokenReader(own),
    app,
    readApp: tokenReader(app, sandboxDb ? {} : expected),
    miniApp: env.MINI_APP_KEY?.trim() ? miniAppKey(env.MINI_APP_KEY) : own,
    webhook: createSecretKey(await secret('WEBHOOK_SECRET'), 'utf8'),
  };
}
