import { execFileSync } from 'node:child_process';
import { createSecretKey, generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import fc from 'fast-check';
import { createLocalJWKSet, jwtVerify, SignJWT } from 'jose';
import { expect, onTestFinished, test, vi } from 'vitest';
import { signWebhook } from '../../server/orders/webhook';
import { loadKeys } from '../../server/platform/auth/keys';
import { sharedSecret } from '../../server/platform/auth/secrets';
import { readToken, signToken } from '../../server/platform/auth/tokens';
import { HOUR, MINUTE } from '../../server/platform/clock';
import { addAccount } from '../../server/staff/accounts';
import { STAFF_API } from '../../src/contract/staff';
import { authPath, customerInfoPath, miniAppPath, webhookPath } from '../support/paths';
import { lastingDatabase, SECRETS, startApi } from './harness';
import { staffOn } from './staff-steps';

async function started(env = {}, production = true) {
  const api = await startApi({ production, env });
  onTestFinished(api.close);
  return api;
}

const newPair = () => generateKeyPairSync('ec', { namedCurve: 'P-256' });
const [first, second] = [newPair(), newPair()];
const rsa = generateKeyPairSync('rsa', { modulusLength: 2048 });
const pemOf = ({ publicKey }) => publicKey.export({ type: 'spki', format: 'pem' });
const privatePem = ({ privateKey }) => privateKey.export({ type: 'pkcs8', format: 'pem' });
const jwkOf = ({ publicKey }, kid = undefined) => ({ ...publicKey.export({ format: 'jwk' }), kid });
const bare = (pem) => pem.replace(/-----.*|\n/g, '');
const certificate = execFileSync(
  'openssl',
  'req -x509 -newkey ed25519 -nodes -keyout - -subj /CN=sample'.split(' '),
  { encoding: 'utf8', stdio: 'pipe' },
).replace(/^.*(?=-----BEGIN CERT)/s, '');

const appToken = (key, header = {}, claims = {}) =>
  new SignJWT({ sub: 'C1', exp: Date.now() / 1000 + 3600, ...claims })
    .setProtectedHeader({ alg: typeof key === 'string' ? 'HS256' : 'ES256', ...header })
    .sign(typeof key === 'string' ? Buffer.from(key) : key.privateKey);
const signIn = async (api, token) =>
  (await api.post(authPath(api.settings), {}, { Token: await token })).http;

test.each([
  ['an address', 'https://id.example.com/.well-known/jwks.json'],
  ['an address in quotes', '"https://id.example.com/oauth/certificates"'],
  ['an address with no scheme', 'id.example.com/realms/customers/certs'],
  ['a path', '/run/secrets/app_token_public_key_2027'],
  ['a path of plain words', '/etc/telco/webview/keys/apptokenpublic'],
  ['a file name', 'keys/The-public-key-of-the-host-app.pem'],
  ['a JWK', JSON.stringify(jwkOf(first))],
  ['a key set', JSON.stringify({ keys: [jwkOf(first)] })],
  ['a JWK in base64', btoa(JSON.stringify(jwkOf(first)))],
  ['a PEM in base64', btoa(pemOf(first))],
  ['a bare public key', bare(pemOf(first))],
  ['a bare PKCS 1 key', bare(rsa.publicKey.export({ type: 'pkcs1', format: 'pem' }))],
  ['a public key in hex', first.publicKey.export({ type: 'spki', format: 'der' }).toString('hex')],
  ['a bare certificate', bare(certificate)],
  ['an unexpanded command', '$(cat /run/secrets/app_token_public_key)'],
])('%s is refused as any secret, and never quoted', async (_name, text) => {
  for (const name of Object.keys(SECRETS).flatMap((each) => [each, `${each}_PREVIOUS`])) {
    const { message } = await loadKeys({ ...SECRETS, [name]: text }).catch((error) => error);
    expect(message).toMatch(new RegExp(`^${name} looks like .* no secret`));
    expect(message).not.toContain(text);
  }
});

test('a random secret is taken in every usual encoding, also when it starts with a slash', () => {
  const bytes = fc.uint8Array({ minLength: 24, maxLength: 64 }).map((each) => Buffer.from(each));
  for (const random of fc.sample(fc.noBias(bytes), { seed: 1, numRuns: 200 })) {
    const base64 = random.toString('base64');
    for (const text of [random.toString('hex'), random.toString('base64url'), base64, `/${base64}`])
      expect(sharedSecret('SECRET', text).export().toString()).toBe(text);
  }
});

test.each([
  [{ APP_TOKEN_KEY: pemOf(first) + pemOf(second).slice(0, 80) }, 'unreadable PEM'],
  [{ APP_TOKEN_KEY: pemOf(first) + pemOf(generateKeyPairSync('rsa', { modulusLength: 1024 })) }, '1024 bits'],
  [{ TOKEN_SECRET_PREVIOUS: 'short' }, 'TOKEN_SECRET_PREVIOUS is shorter'],
  [{ APP_TOKEN_JWKS_URL: 'http://id.example.com/keys' }, 'must start with https://'],
])('unusable key %# stops the start', (env, message) =>
  expect(loadKeys({ ...SECRETS, ...env })).rejects.toThrow(message),
);

test('each of several PEM keys signs in, and so does the shared secret before them', async () => {
  const api = await started({
    APP_TOKEN_KEY: [first, rsa, second].map(pemOf).join('').replaceAll('\n', '\\n') + certificate,
    APP_TOKEN_KEY_PREVIOUS: SECRETS.APP_TOKEN_KEY,
  });
  for (const key of [first, second, SECRETS.APP_TOKEN_KEY])
    expect(await signIn(api, appToken(key))).toBe(200);
  expect(await signIn(api, appToken(rsa, { alg: 'RS256' }))).toBe(200);
  for (const key of [newPair(), pemOf(first)]) expect(await signIn(api, appToken(key))).toBe(401);
});

test.each([
  ['', undefined, 200],
  ['', 'billing', 401],
  ['', [], 401],
  ['webview', undefined, 401],
  ['webview', 'billing', 401],
  ['webview', ['billing', 'webview'], 200],
  ['webview, tracking', 'tracking', 200],
])('with APP_TOKEN_AUDIENCE=%j, a token for %j gets %i', async (APP_TOKEN_AUDIENCE, aud, status) => {
  const api = await started({ APP_TOKEN_AUDIENCE });
  expect(await signIn(api, appToken(SECRETS.APP_TOKEN_KEY, {}, { aud }))).toBe(status);
});

/** Production with a key set on loopback, and a clock that the test moves. */
async function withKeySet(...keys) {
  const published = { keys, isDown: false };
  const server = createServer((_request, response) =>
    response.writeHead(published.isDown ? 502 : 200).end(JSON.stringify({ keys: published.keys })),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const APP_TOKEN_JWKS_URL = `http://127.0.0.1:${server.address().port}/keys`;
  const api = await started({ APP_TOKEN_KEY: '', APP_TOKEN_JWKS_URL });
  return { api, published, pass: (ms) => vi.setSystemTime(Date.now() + ms) };
}

test('a key set is followed as keys join and leave it', async () => {
  const { api, published, pass } = await withKeySet(jwkOf(first, 'a'));
  const [old, next] = [appToken(first, { kid: 'a' }), appToken(second, { kid: 'b' })];
  expect([await signIn(api, old), await signIn(api, next)]).toEqual([200, 401]);
  published.keys.push(jwkOf(second, 'b'));
  pass(2000);
  for (const token of [old, next, appToken(second)]) expect(await signIn(api, token)).toBe(200);
  for (const token of [appToken(first, { kid: 'b' }), appToken(pemOf(first)), 'no.token'])
    expect(await signIn(api, token)).toBe(401);
  published.keys.shift();
  pass(6 * MINUTE);
  expect([await signIn(api, old), await signIn(api, next)]).toEqual([401, 200]);
});

test('while a key set is down, known keys serve, and other tokens meet an outage and no refusal', async () => {
  const { api, published, pass } = await withKeySet(jwkOf(first, 'a'));
  const token = appToken(first, { kid: 'a' });
  published.isDown = true;
  expect(await signIn(api, token)).toBe(503);
  expect(api.logs).toContainEqual(expect.objectContaining({ event: 'key set unavailable' }));
  published.isDown = false;
  expect(await signIn(api, token)).toBe(200);
  published.isDown = true;
  pass(30 * MINUTE);
  expect([await signIn(api, token), await signIn(api, appToken(second, { kid: 'b' }))]).toEqual([200, 503]);
});

async function miniAppToken(api, token) {
  const ask = (name, body) =>
    api.post(miniAppPath(api.settings, name), body, { Authorization: `Bearer ${token}` });
  await ask('set-permission', { status: 'accepted' });
  return (await ask('get-access-token', {})).data.access_token;
}

const backendTakes = async (api, token) =>
  jwtVerify(token, createLocalJWKSet(await api.get(miniAppPath(api.settings, 'jwks')))).then(
    () => true,
    () => false,
  );

/** Everything that is signed under one set of secrets. It gives a check of which of these a server takes. */
async function credentials(api, token, webhookKey) {
  const me = await api.session(await token);
  const link = await signToken(api.services, 'link:slip', '1', HOUR);
  const miniApp = await miniAppToken(api, me.appToken);
  const body = JSON.stringify({ orderId: 'unknown' });
  return async (at) => [
    (await signIn(at, me.appToken)) === 200,
    (await at.post(customerInfoPath(at.settings), {}, { Token: me.webToken })).http === 200,
    typeof (await readToken(at.services, 'refresh', me.refreshToken)) === 'object',
    typeof (await readToken(at.services, 'link:slip', link)) === 'object',
    (await at.post(webhookPath(at.settings), body, signWebhook(webhookKey, body))).http !== 401,
    await backendTakes(at, miniApp),
  ];
}
const [ALL, NONE] = [Array(6).fill(true), Array(6).fill(false)];

test.each([
  ['made by the server', {}, {}],
  ['given', { MINI_APP_KEY: privatePem(first) }, { MINI_APP_KEY: privatePem(second) }],
  ['given for the first time', {}, { MINI_APP_KEY: privatePem(second) }],
])('every secret rotates with nothing refused, the mini-app key being %s', async (_name, before, after) => {
  const database = await lastingDatabase();
  const renamed = (env) =>
    Object.fromEntries(Object.entries(env).map(([name, text]) => [`${name}_PREVIOUS`, text]));
  const old = { ...SECRETS, ...before };
  const next = {
    ...Object.fromEntries(Object.entries(SECRETS).map(([name, text]) => [name, `new-${text}`])),
    ...after,
  };
  const steps = [];
  for (const env of [old, { ...old, ...renamed(next) }, { ...next, ...renamed(old) }, next])
    steps.push(await started({ ...database, ...env }));
  const under = (api, env) =>
    credentials(api, appToken(env.APP_TOKEN_KEY), createSecretKey(env.WEBHOOK_SECRET, 'utf8'));
  const [ofOld, ofNext] = [await under(steps[0], old), await under(steps[2], next)];
  for (const [index, api] of steps.entries()) {
    expect(await ofOld(api)).toEqual(index < 3 ? ALL : NONE);
    expect(await ofNext(api)).toEqual(index > 0 ? ALL : NONE);
  }
});

test('staff stay signed in when every secret is replaced', async () => {
  const database = await lastingDatabase();
  const before = await started(database);
  const account = { name: 'mau', password: 'mật khẩu mẫu dài' };
  await addAccount(before.db, account.name, 'admin', account.password);
  const { headers } = await staffOn(before, account);
  const replaced = Object.entries(SECRETS).map(([name, text]) => [name, `new-${text}`]);
  const after = await started({ ...database, ...Object.fromEntries(replaced) });
  expect((await after.post(`${STAFF_API}/counts`, {}, headers)).status).toBe(1);
});

test("a mini-app's backend verifies with the public half of MINI_APP_KEY, and no private half is published", async () => {
  const api = await started({ MINI_APP_KEY: privatePem(first) });
  const { appToken: token } = await api.session(await appToken(SECRETS.APP_TOKEN_KEY));
  const { payload } = await jwtVerify(await miniAppToken(api, token), first.publicKey, {
    audience: 'default',
  });
  expect(payload).toMatchObject({ sub: 'C1', use: 'mini-app' });
  const { keys } = await api.get(miniAppPath(api.settings, 'jwks'));
  for (const key of keys)
    expect(Object.keys(key).sort()).toEqual(['alg', 'crv', 'kid', 'kty', 'use', 'x', 'y']);
});

test("a sandbox with production's secrets signs nothing that production takes", async () => {
  const env = { ...SECRETS, MINI_APP_KEY: privatePem(first) };
  const [sandbox, production] = [await started(env, false), await started(env)];
  const { appToken: token, customerId } = await sandbox.signIn();
  expect(await signIn(production, appToken(SECRETS.APP_TOKEN_KEY, {}, { sub: customerId }))).toBe(200);
  const takenBy = await credentials(sandbox, token, sandbox.services.keys.webhook);
  expect([await takenBy(sandbox), await takenBy(production)]).toEqual([ALL, NONE]);
  expect(await signIn(sandbox, appToken(SECRETS.APP_TOKEN_KEY))).toBe(200);
});
