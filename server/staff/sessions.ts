import { randomBytes } from 'node:crypto';
import { generateCookie } from 'hono/cookie';
import { formatIsoDate } from '../../src/contract/rules/dates';
import { getSession, signIn, signOut, STAFF_COOKIE, STAFF_PATH } from '../../src/contract/staff';
import { audit } from '../platform/audit';
import { DAY, HOUR } from '../platform/clock';
import { digest } from '../platform/codes';
import { success } from '../platform/http/answers';
import { bodyText, parseJson, readAs } from '../platform/http/body';
import { addressOf } from '../platform/http/address';
import { raw, read } from '../platform/http/read';
import type { Call } from '../platform/http/route';
import { sendJson } from '../platform/http/send';
import { inTransaction } from '../platform/services';
import { accountName } from './accounts';
import { accountOf, requireConsole, requireJson, sessionKeyOf } from './guard';
import { BROWSER_COOKIE, checkPassword } from './password-check';
import { unfinishedAreas } from './queues';

/** A long shift. */
const SESSION_MS = 12 * HOUR;
const KNOWN_BROWSER_MS = 365 * DAY;

const cookie = ({ http }: Call<object>, name: string, value: string, lifetimeMs: number) =>
  generateCookie(name, value, {
    path: STAFF_PATH,
    httpOnly: true,
    sameSite: 'Strict',
    // TLS ends at a proxy, so only the browser can say which scheme it uses.
    secure: http.req.header('Origin')?.startsWith('https:'),
    maxAge: lifetimeMs / 1000,
  });

const withCookie = (call: Call<object>, token: string, lifetimeMs: number) =>
  sendJson(call.http, success(null), 200, { 'Set-Cookie': cookie(call, STAFF_COOKIE, token, lifetimeMs) });

export async function openSession(call: Call<object>, account: string) {
  const token = randomBytes(32).toString('base64url');
  await inTransaction(call, async (inside) => {
    await inside.db.deleteFrom('staff_sessions').where('expires_at', '<=', Date.now()).execute();
    await inside.db
      .insertInto('staff_sessions')
      .values({ token_hash: digest(token), account, expires_at: Date.now() + SESSION_MS })
      .execute();
    await audit(inside, account, { action: 'signed in', detail: addressOf(call.http, call.config.proxies) });
  });
  return withCookie(call, token, SESSION_MS);
}

const byPassword = raw(signIn, async (call) => {
  await requireConsole(call);
  requireJson(call);
  const given = readAs(signIn.request, parseJson(await bodyText(call.http)));
  const name = accountName(given.name);
  const mark = await checkPassword(call, name, given.password);
  const response = await openSession(call, name);
  response.headers.append('Set-Cookie', cookie(call, BROWSER_COOKIE, mark, KNOWN_BROWSER_MS));
  return response;
});

export const sessionHandlers = [
  read(getSession, async (_data, call) => {
    await requireConsole(call);
    const { provider, color, logo } = call.settings.brand;
    const account = (await accountOf(call)) ?? null;
    return {
      account,
      brand: { provider, color, logo },
      today: formatIsoDate(call.now),
      sandbox: !call.config.production,
      areas: call.settings.areas,
      unfinished: account ? await unfinishedAreas(call) : [],
    };
  }),
  byPassword,
  raw(signOut, async (call) => {
    await call.db.deleteFrom('staff_sessions').where('token_hash', '=', sessionKeyOf(call)).execute();
    await audit(call, call.staff.name, { action: 'signed out' });
    return withCookie(call, '', 0);
  }),
];
