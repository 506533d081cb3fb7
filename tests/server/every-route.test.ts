// Walks the list of routes, so a route that is added later is walked too.
import { decodeJwt, SignJWT } from 'jose';
import { beforeAll, describe, expect, test } from 'vitest';
import { signToken } from '../../server/platform/auth/tokens';
import { HOUR } from '../../server/platform/clock';
import { isInternal } from '../../server/platform/http/internal';
import { signWebhook } from '../../server/orders/webhook';
import { features } from '../../server/app';
import { listRoutes } from '../../server/routes';
import { defaultSettings } from '../../src/contract/default-settings';
import { useApi } from './harness';
import { everyCall } from './walk';

const api = useApi();
let customer;
beforeAll(async () => void (customer = await api.signIn('collaborator')));

const STRANGER = Buffer.from('a key that the server has never seen');
const LINKS = ['link:slip', 'link:incident', 'link:report', 'link:photo'];
const USES = {
  'web token': ['web'],
  'app token': ['app'],
  'refresh token': ['refresh'],
  'tracking token': ['tracking'],
  'link token': LINKS,
};
const ALL_USES = [...Object.values(USES).flat(), 'mini-app'];

/** A file's link names the file and its owner. */
const subjectFor = (use) => (use.startsWith('link:') ? `1/${customer.customerId}` : customer.customerId);
const genuine = (use, lifetime = HOUR) => signToken(api.services, use, subjectFor(use), lifetime);
const forged = async (use) =>
  new SignJWT(decodeJwt(await genuine(use))).setProtectedHeader({ alg: 'HS256' }).sign(STRANGER);
const unsigned = async (use) =>
  `${btoa('{"alg":"none"}').replaceAll('=', '')}.${(await genuine(use)).split('.')[1]}.`;

/** Sends the token in every place where any guard looks for one. Resolves to whether the guard refused it. */
async function isRefused({ route, name }, token, more = {}) {
  const body = route.method === 'POST' ? JSON.stringify({ type_request: name, data: {} }) : undefined;
  const bearer = route.guard.name === 'web token' ? {} : { Authorization: `Bearer ${token}` };
  const response = await api.app.request(
    `${route.path.replace(/:\w+(\{.*\})?/g, '1')}${token ? `?token=${token}` : ''}`,
    {
      method: route.method,
      body,
      headers: { ...(token && { Token: token, ...bearer }), ...(more.sign?.(body) ?? {}) },
    },
  );
  return route.guard.name === 'refresh token'
    ? (await response.json()).status === 0
    : response.status === 401;
}

// A gateway's notice is refused in that gateway's own format, and the return page and the public keys are for anybody.
const guarded = listRoutes(defaultSettings, features).filter(
  ({ path }) => !/(payments\/(return|\w+\/ipn)|\/jwks)$/.test(path),
);
// The console takes a cookie and the operator's API a key: see staff-access.test.ts and operator-keys.test.ts.
const takingTokens = guarded.filter(({ path }) => !isInternal(path));

describe.each(everyCall(takingTokens))('$label', (call) => {
  const uses = USES[call.route.guard.name] ?? [];

  test('refuses no token, a forged, an unsigned and an expired one, and one for another use', async () => {
    expect(await isRefused(call, undefined)).toBe(true);
    for (const use of uses) {
      for (const token of [await forged(use), await unsigned(use), await genuine(use, -1000)]) {
        expect(await isRefused(call, token), use).toBe(true);
      }
    }
    for (const use of ALL_USES.filter((other) => !uses.includes(other))) {
      expect(await isRefused(call, await genuine(use)), use).toBe(true);
    }
    expect(await isRefused(call, undefined, { sign: (body) => signWebhook(STRANGER, body) })).toBe(true);
  });

  test('lets exactly its own credential through', async () => {
    const refused = [
      await isRefused(call, undefined, { sign: (body) => signWebhook(api.services.keys.webhook, body) }),
    ];
    for (const use of uses) refused.push(await isRefused(call, await genuine(use)));
    expect(refused.filter((value) => !value)).toHaveLength(1);
  });
});
