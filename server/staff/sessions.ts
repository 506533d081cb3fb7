import { randomBytes } from 'node:crypto';
import { generateCookie } from 'hono/cookie';
import { formatIsoDate } from '../../src/contract/rules/dates';
import { getSession, signIn, signOut, STAFF_COOKIE, STAFF_PATH } from '../../src/contract/staff';
import { HOUR, MINUTE } from '../platform/clock';
import { failure, Refusal, success } from '../platform/http/answers';
import { bodyText, parseJson, readAs } from '../platform/http/body';
import { addressOf } from '../platform/http/rate-limit';
import { raw, read } from '../platform/http/read';
import type { Call } from '../platform/http/route';
import { sendJson } from '../platform/http/send';
import { inTransaction } from '../platform/services';
import { accountName } from './accounts';
import { audit } from './audit';
import { accountOf, digest, requireConsole, requireJson, sessionKeyOf } from './guard';
import { matchesHash } from './passwords';

/** A long shift. */
const SESSION_MS = 12 * HOUR;
const TRIES_WINDOW_MS = 15 * MINUTE;
/** A whole office may share one address. */
const MOST_TRIES = { name: 5, address: 30 };

function withCookie({ http }: Call<object>, token: string, lifetimeMs: number) {
  const cookie = generateCookie(STAFF_COOKIE, token, {
    path: STAFF_PATH,
    httpOnly: true,
    sameSite: 'Strict',
    // TLS ends at a proxy, so only the browser can say which scheme it uses.
    secure: http.req.header('Origin')?.startsWith('https:'),
    maxAge: lifetimeMs / 1000,
  });
  return sendJson(http, success(null), 200, { 'Set-Cookie': cookie });
}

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

/** Counts before the password is looked at, so that guesses sent all at once are limited too. */
async function countTry({ db }: Call<object>, source: string, most: number) {
  const { tries, lapses_at } = await db
    .insertInto('staff_sign_in_tries')
    .values({ source, tries: 1, lapses_at: Date.now() + TRIES_WINDOW_MS })
    .onConflict((conflict) =>
      conflict.column('source').doUpdateSet((eb) => ({ tries: eb('staff_sign_in_tries.tries', '+', 1) })),
    )
    .returning(['tries', 'lapses_at'])
    .executeTakeFirstOrThrow();
  if (tries <= most) return;
  const waitMs = lapses_at - Date.now();
  const msg = `Đăng nhập sai quá nhiều lần. Vui lòng thử lại sau ${Math.ceil(waitMs / MINUTE)} phút.`;
  throw new Refusal(429, { status: 0, msg }, { 'Retry-After': String(Math.ceil(waitMs / 1000)) });
}

const byPassword = raw(signIn, async (call) => {
  const { db, http, config, log } = call;
  await requireConsole(call);
  requireJson(call);
  const given = readAs(signIn.request, parseJson(await bodyText(http)));
  const name = accountName(given.name);
  // A digest, because people type their password into the name's field.
  const [ofName, ofAddress] = [digest(name), `address ${addressOf(http, config.proxies)}`];
  await db.deleteFrom('staff_sign_in_tries').where('lapses_at', '<=', Date.now()).execute();
  await countTry(call, ofAddress, MOST_TRIES.address);
  await countTry(call, ofName, MOST_TRIES.name);
  const account = await db
    .selectFrom('staff_accounts')
    .select('password_hash')
    .where('name', '=', name)
    .where('disabled_at', 'is', null)
    .executeTakeFirst();
  if (!(await matchesHash(given.password, account?.password_hash))) {
    log('warn', 'staff sign-in refused', { account: account && name });
    throw failure(401, 'Tên đăng nhập hoặc mật khẩu không đúng.');
  }
  await db.deleteFrom('staff_sign_in_tries').where('source', '=', ofName).execute();
  await db
    .updateTable('staff_sign_in_tries')
    .set((eb) => ({ tries: eb('tries', '-', 1) }))
    .where('source', '=', ofAddress)
    .execute();
  return openSession(call, name);
});

export const sessionHandlers = [
  read(getSession, async (_data, call) => {
    await requireConsole(call);
    const { provider, color, logo } = call.settings.brand;
    return {
      account: (await accountOf(call)) ?? null,
      brand: { provider, color, logo },
      today: formatIsoDate(call.now),
      sandbox: !call.config.production,
    };
  }),
  byPassword,
  raw(signOut, async (call) => {
    await call.db.deleteFrom('staff_sessions').where('token_hash', '=', sessionKeyOf(call)).execute();
    await audit(call, call.staff.name, { action: 'signed out' });
    return withCookie(call, '', 0);
  }),
];
