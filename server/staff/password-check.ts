// Guessing a password is slow, and yet no guesser can keep staff from their work.
import { createHmac, randomBytes } from 'node:crypto';
import { getCookie } from 'hono/cookie';
import { audit } from '../platform/audit';
import { MINUTE } from '../platform/clock';
import { digest } from '../platform/codes';
import type { Database } from '../platform/database/tables';
import { failure } from '../platform/http/answers';
import { forget, giveBack, spend, tally, tooMany, type Limit } from '../platform/http/limits';
import { addressOf } from '../platform/http/address';
import type { Call } from '../platform/http/route';
import { matchesHash } from './passwords';

/** Marks a browser in which an account has signed in. It opens nothing, and only brings five tries of its own. */
export const BROWSER_COOKIE = 'staff_browser';

const tries = (name: string, most: number): Limit => ({
  name,
  most,
  windowMs: 15 * MINUTE,
  guards: 'secret',
  refusal: (waitMs) =>
    tooMany(waitMs, `Đăng nhập sai quá nhiều lần. Vui lòng thử lại sau ${Math.ceil(waitMs / MINUTE)} phút.`),
});
const OF_BROWSER = tries('staff browser', 5);
const OF_NAME = tries('staff name', 5);
const OF_ADDRESS = tries('staff address', 30);
/** A whole office may share an address, so one that has spent its tries still gets one for each account. */
const OF_NAME_AT_SPENT_ADDRESS = tries('staff name at spent address', 1);

/** Signed with the password's hash, so a new password ends every mark. */
const markOf = (passwordHash: string, id = randomBytes(16).toString('base64url')) =>
  `${id}.${createHmac('sha256', passwordHash).update(id).digest('base64url')}`;

function knownBrowser({ http }: Call<object>, passwordHash: string | undefined) {
  const mark = getCookie(http, BROWSER_COOKIE) ?? '';
  const [id] = mark.split('.');
  return passwordHash && digest(mark) === digest(markOf(passwordHash, id)) ? id : undefined;
}

/** Names are counted by their digest, because people type their password into the name's field. */
export async function forgetWrongPasswords(db: Database, name: string) {
  for (const limit of [OF_NAME, OF_NAME_AT_SPENT_ADDRESS]) await forget(db, limit, digest(name));
}

/** Refuses unless the password opens the account. Gives the mark for this browser. */
export async function checkPassword(call: Call<object>, name: string, password: string): Promise<string> {
  const { db, http, config, log } = call;
  const stored = await db
    .selectFrom('staff_accounts')
    .selectAll()
    .where('name', '=', name)
    .executeTakeFirst();
  const account = stored?.disabled_at === null ? stored : undefined;
  const address = addressOf(http, config.proxies);
  async function judge(refusal = failure(401, 'Tên đăng nhập hoặc mật khẩu không đúng.')) {
    if ((await matchesHash(password, account?.password_hash)) && account)
      return markOf(account.password_hash);
    log('warn', 'staff sign-in refused', { account: account && name });
    // A name that no account has may be a password, typed into the wrong field.
    await audit(call, stored?.name ?? null, { action: 'sign-in failed', detail: address });
    throw refusal;
  }

  const browser = knownBrowser(call, account?.password_hash);
  if (browser) {
    await spend(call, OF_BROWSER, browser);
    return judge();
  }
  const spentAddress = await tally(call, OF_ADDRESS, address);
  // Made-up names cost no hash, and every failure from such an address gets the same answer.
  if (spentAddress && (!account || (await tally(call, OF_NAME_AT_SPENT_ADDRESS, digest(name)))))
    throw spentAddress;
  await spend(call, OF_NAME, digest(name));
  const mark = await judge(spentAddress);
  await forgetWrongPasswords(db, name);
  await giveBack(call, OF_ADDRESS, address);
  return mark;
}
