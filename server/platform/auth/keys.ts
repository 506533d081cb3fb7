import { createSecretKey, randomBytes, type KeyObject } from 'node:crypto';
import { settleFact } from '../database/facts';
import type { Database } from '../database/tables';
import { readVariable, type Env, type RotatingName } from '../environment';
import { OperatorError } from '../operator-error';
import { remoteKeySet } from './key-set';
import { hostKeys } from './key-text';
import { derivedPair, givenPair, publicHalf } from './mini-app-keys';
import { sharedSecret } from './secrets';
import { tokenReader, type TokenReader } from './token-reader';

export interface Keys {
  /** Signs our own tokens. */
  own: KeyObject;
  readOwn: TokenReader;
  /** Only the sandbox signs with this, in the part of the host app's backend. A key set gives none. */
  app: KeyObject | undefined;
  readApp: TokenReader;
  /** Only the sandbox signs with this, in the part of the gateway. */
  webhook: KeyObject;
  /** A webhook may be signed with any of these. */
  webhooks: KeyObject[];
  /** Signs mini-apps' access tokens. */
  miniApp: KeyObject;
  /** What mini-apps' backends verify with. The first is the public half of `miniApp`. */
  published: Awaited<ReturnType<typeof publicHalf>>[];
}

const SHORTEST_SECRET = 32;

const SECRETS = {
  TOKEN_SECRET: 'signs web and link tokens; make one with `openssl rand -hex 32`',
  WEBHOOK_SECRET: 'is shared with the payment gateway, which signs its webhooks with it',
  APP_TOKEN_KEY:
    "verifies app tokens: the host's public keys as PEM, or its shared secret. APP_TOKEN_JWKS_URL may take its place",
};
type SecretName = keyof typeof SECRETS;

/** Those that are set of a variable and its `_PREVIOUS`, which serves during a rotation, with their text. */
const given = (env: Env, name: RotatingName) =>
  ([name, `${name}_PREVIOUS`] as const).flatMap((each) => {
    const text = readVariable(env, each);
    return text ? [[each, text] as const] : [];
  });

function requireSecrets(env: Env) {
  const problems = (Object.entries(SECRETS) as [SecretName, string][]).flatMap(([name, use]) => {
    const isMet =
      readVariable(env, name) || (name === 'APP_TOKEN_KEY' && readVariable(env, 'APP_TOKEN_JWKS_URL'));
    if (!isMet) return [`  ${name} is not set. It ${use}.`];
    return given(env, name)
      .filter(([, text]) => text.length < SHORTEST_SECRET)
      .map(([each]) => `  ${each} is shorter than ${SHORTEST_SECRET} characters. It ${use}.`);
  });
  if (problems.length)
    throw new OperatorError(
      ['Production needs its secrets (serve --sandbox needs none):', ...problems].join('\n'),
    );
}

/** A public key there is a sign that production was meant, whose database the sandbox must not claim. */
export function refusePublicKeyInSandbox(env: Env) {
  if (!readVariable(env, 'APP_TOKEN_KEY').includes('-----')) return;
  throw new OperatorError(
    'The sandbox signs its own app tokens: unset APP_TOKEN_KEY. For production, run serve without --sandbox.',
  );
}

function hostReader(env: Env, keys: KeyObject[], sandboxKey: KeyObject | undefined): TokenReader {
  const address = readVariable(env, 'APP_TOKEN_JWKS_URL');
  const audiences = readVariable(env, 'APP_TOKEN_AUDIENCE')
    .split(',')
    .map((name) => name.trim())
    .filter(Boolean);
  const trust = { keySet: address ? remoteKeySet(address) : undefined, audiences };
  // The sandbox's own tokens name no issuer and no audience.
  if (sandboxKey) return tokenReader({ ...trust, keys: [sandboxKey, ...keys] });
  const issuer = readVariable(env, 'APP_TOKEN_ISSUER') || undefined;
  return tokenReader({ ...trust, keys, issuer, requiredClaims: audiences.length ? ['aud'] : [] });
}

/**
 * The keys in the environment. The sandbox gives anyone a token, so it only verifies with those: it signs with keys
 * that it makes and keeps in its database, which no production server trusts.
 */
export async function loadKeys(env: Env, sandboxDb?: Database): Promise<Keys> {
  if (!sandboxDb) requireSecrets(env);
  const made = async (name: SecretName) =>
    sandboxDb && createSecretKey(await settleFact(sandboxDb, name, randomBytes(32).toString('hex')), 'utf8');
  /** The first signs, and all verify. */
  const secrets = async (name: SecretName) =>
    [await made(name), ...given(env, name).map(([each, text]) => sharedSecret(each, text))].filter(
      (key) => key !== undefined,
    ) as [KeyObject, ...KeyObject[]];

  const own = await secrets('TOKEN_SECRET');
  const webhooks = await secrets('WEBHOOK_SECRET');
  const hosts = given(env, 'APP_TOKEN_KEY').flatMap(([name, text]) => hostKeys(name, text));
  const sandboxHost = await made('APP_TOKEN_KEY');
  const pairs = sandboxDb ? [] : given(env, 'MINI_APP_KEY').map(([name, text]) => givenPair(name, text));
  const miniApp = (readVariable(env, 'MINI_APP_KEY') ? pairs[0] : undefined) ?? derivedPair(own[0]);
  const halves = await Promise.all([miniApp, ...pairs, ...own.map(derivedPair)].map(publicHalf));
  return {
    own: own[0],
    readOwn: tokenReader({ keys: own }),
    app: sandboxHost ?? hosts[0],
    readApp: hostReader(env, hosts, sandboxHost),
    webhook: webhooks[0],
    webhooks,
    miniApp,
    published: [...new Map(halves.map((half) => [half.kid, half])).values()],
  };
}
