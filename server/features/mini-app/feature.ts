import { defaulted, enums, size, string, type } from 'superstruct';
import { SUCCESS } from '../../../src/contract/envelope';
import { miniAppPath, PERMISSION_REQUIRED } from '../../../src/contract/mini-app';
import { withAppToken, type AppUser } from '../../auth/guards';
import { signToken } from '../../auth/tokens';
import { MINUTE } from '../../clock';
import type { Feature } from '../../feature';
import { refusal, SUCCESS_MESSAGE, WholeAnswer } from '../../http/answers';
import { post, read, type Call } from '../../http/route';

declare module '../../database/tables' {
  interface Tables {
    mini_app_permissions: { customer_id: string; app_id: string; granted_at: number };
  }
}

const ACCESS_TOKEN_LIFETIME = 15 * MINUTE;
/** The caller names the mini-app, and could otherwise fill the table. */
const MOST_PERMISSIONS = 100;

const app_id = defaulted(size(string(), 1, 100), 'default');

const granted = (data: object) =>
  new WholeAnswer({ status: SUCCESS, msg: SUCCESS_MESSAGE, data, metaData: { status_code: 200 } });

const notGranted = new WholeAnswer({
  status: 0,
  msg: 'Ứng dụng cần được cấp quyền để tiếp tục.',
  data: null,
  metaData: { status_code: PERMISSION_REQUIRED },
});

const permissionsOf = ({ db, customer }: Call<AppUser>) =>
  db.selectFrom('mini_app_permissions').select('app_id').where('customer_id', '=', customer.id);

const isGranted = (call: Call<AppUser>, appId: string) =>
  permissionsOf(call).where('app_id', '=', appId).executeTakeFirst();

const getPermission = read(type({ app_id }), async (data, call: Call<AppUser>) =>
  (await isGranted(call, data.app_id)) ? granted({ status: 'accepted' }) : notGranted,
);

async function grant(call: Call<AppUser>, appId: string) {
  const { db, customer, now } = call;
  const held = await permissionsOf(call).execute();
  if (held.some(({ app_id }) => app_id === appId)) return;
  if (held.length >= MOST_PERMISSIONS) {
    throw refusal(`Quý khách chỉ cấp quyền được cho tối đa ${MOST_PERMISSIONS} ứng dụng.`);
  }
  await db
    .insertInto('mini_app_permissions')
    .values({ customer_id: customer.id, app_id: appId, granted_at: now })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

const revoke = ({ db, customer }: Call<AppUser>, appId: string) =>
  db
    .deleteFrom('mini_app_permissions')
    .where((where) => where.and({ customer_id: customer.id, app_id: appId }))
    .execute();

const setPermission = read(
  type({ app_id, status: enums(['accepted', 'denied']) }),
  async (data, call: Call<AppUser>) => {
    await (data.status === 'accepted' ? grant : revoke)(call, data.app_id);
    return granted({ status: data.status });
  },
);

const getAccessToken = read(type({ app_id }), async (data, call: Call<AppUser>) => {
  if (!(await isGranted(call, data.app_id))) return notGranted;
  const token = await signToken(call, 'mini-app', call.customer.id, ACCESS_TOKEN_LIFETIME, {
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
