import { defaulted, enums, size, string, type } from 'superstruct';
import { SUCCESS } from '../../../src/contract/envelope';
import { miniAppPath, PERMISSION_REQUIRED } from '../../../src/contract/mini-app';
import { withAppToken, type AppUser } from '../../auth/guards';
import { signToken } from '../../auth/tokens';
import { MINUTE } from '../../clock';
import type { Feature } from '../../feature';
import { SUCCESS_MESSAGE, WholeAnswer } from '../../http/answers';
import { post, read, type Call } from '../../http/route';

declare module '../../database/tables' {
  interface Tables {
    mini_app_permissions: { customer_id: string; app_id: string; granted_at: number };
  }
}

const ACCESS_TOKEN_LIFETIME = 15 * MINUTE;

const app_id = defaulted(size(string(), 1, 100), 'default');

const granted = (data: object) =>
  new WholeAnswer({ status: SUCCESS, msg: SUCCESS_MESSAGE, data, metaData: { status_code: 200 } });

const notGranted = new WholeAnswer({
  status: 0,
  msg: 'Ứng dụng cần được cấp quyền để tiếp tục.',
  data: null,
  metaData: { status_code: PERMISSION_REQUIRED },
});

const isGranted = ({ db, claims }: Call<AppUser>, appId: string) =>
  db
    .selectFrom('mini_app_permissions')
    .select('granted_at')
    .where((where) => where.and({ customer_id: claims.sub, app_id: appId }))
    .executeTakeFirst();

const getPermission = read(type({ app_id }), async (data, call: Call<AppUser>) =>
  (await isGranted(call, data.app_id)) ? granted({ status: 'accepted' }) : notGranted,
);

const setPermission = read(
  type({ app_id, status: enums(['accepted', 'denied']) }),
  async (data, { db, claims, now }: Call<AppUser>) => {
    const key = { customer_id: claims.sub, app_id: data.app_id };
    await (data.status === 'accepted'
      ? db
          .insertInto('mini_app_permissions')
          .values({ ...key, granted_at: now })
          .onConflict((conflict) => conflict.doNothing())
          .execute()
      : db
          .deleteFrom('mini_app_permissions')
          .where((where) => where.and(key))
          .execute());
    return granted({ status: data.status });
  },
);

const getAccessToken = read(type({ app_id }), async (data, call: Call<AppUser>) => {
  if (!(await isGranted(call, data.app_id))) return notGranted;
  const token = await signToken(call, 'mini-app', call.claims.sub, ACCESS_TOKEN_LIFETIME, {
    aud: data.app_id,
  });
  return granted({ access_token: token, expires_in: ACCESS_TOKEN_LIFETIME / 1000 });
});

export const feature: Feature = {
  routes: (settings) => [
    post(miniAppPath(settings, 'get-permission'), withAppToken('bearer'), getPermission),
    post(miniAppPath(settings, 'set-permission'), withAppToken('bearer'), setPermission),
    post(miniAppPath(settings, 'get-access-token'), withAppToken('bearer'), getAccessToken),
  ],
};
