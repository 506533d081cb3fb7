import { getCookie } from 'hono/cookie';
import { mayActAs, STAFF_COOKIE, type Account, type Needed } from '../../src/contract/staff';
import { digest } from '../platform/codes';
import { failure } from '../platform/http/answers';
import type { Call, Guard } from '../platform/http/route';
import type { Services } from '../platform/services';

export type StaffCall = Call<{ staff: Account }>;

export const sessionKeyOf = ({ http }: Call<object>) => digest(getCookie(http, STAFF_COOKIE) ?? '');

/** Read for every call, so that a disabled account is out at once. */
export const accountOf = (call: Call<object>): Promise<Account | undefined> =>
  call.db
    .selectFrom('staff_sessions')
    .innerJoin('staff_accounts', 'staff_accounts.name', 'staff_sessions.account')
    .select(['name', 'role'])
    .where('token_hash', '=', sessionKeyOf(call))
    .where('expires_at', '>', Date.now())
    .where('disabled_at', 'is', null)
    .executeTakeFirst();

/** In production, until the first account is added, the console answers as any unknown path does. */
export async function requireConsole({ db, config }: Services): Promise<void> {
  if (
    !config.production ||
    (await db.selectFrom('staff_accounts').select('name').limit(1).executeTakeFirst())
  )
    return;
  throw failure(404, 'Không tìm thấy đường dẫn.');
}

/**
 * Guards against forged requests. A SameSite cookie is still sent with a form on a sibling domain, but a form cannot
 * send JSON, and another origin's script cannot send our cookie.
 */
export function requireJson({ http }: Call<object>) {
  if (http.req.method === 'GET' || http.req.header('Content-Type')?.startsWith('application/json')) return;
  throw failure(415, 'Yêu cầu phải có Content-Type là application/json.');
}

export function requireRole({ role }: Account, needed: Needed) {
  if (!mayActAs(role, needed)) throw failure(403, 'Tài khoản của bạn không có quyền thực hiện việc này.');
}

export const withRole = (needed: Needed): Guard<{ staff: Account }> => ({
  name: 'staff session',
  async check(call) {
    const staff = await accountOf(call);
    if (!staff) {
      await requireConsole(call);
      throw failure(401, 'Phiên đăng nhập đã kết thúc. Vui lòng đăng nhập lại.');
    }
    requireRole(staff, needed);
    requireJson(call);
    return { staff };
  },
});
