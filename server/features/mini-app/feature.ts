import { SUCCESS } from '../../../src/contract/envelope';
import { PERMISSION_REQUIRED } from '../../../src/contract/mini-app';
import * as calls from '../../../src/contract/mini-app';
import type { AppUser } from '../../platform/auth/guards';
import { signToken } from '../../platform/auth/tokens';
import { MINUTE } from '../../platform/clock';
import type { Feature } from '../../platform/feature';
import { refusal, SUCCESS_MESSAGE } from '../../platform/http/answers';
import { change, read } from '../../platform/http/read';
import type { Call } from '../../platform/http/route';

const ACCESS_TOKEN_LIFETIME = 15 * MINUTE;
/** The caller names the mini-app, and could otherwise fill the table. */
const MOST_PERMISSIONS = 100;

const DEFAULT_APP = 'default';

const granted = (data: object) => ({
  status: SUCCESS,
  msg: SUCCESS_MESSAGE,
  data,
  metaData: { status_code: 200 },
});

const notGranted = {
  status: 0,
  msg: 'Ứng dụng cần được cấp quyền để tiếp tục.',
  data: null,
  metaData: { status_code: PERMISSION_REQUIRED },
};

const permissionsOf = ({ db, customer }: Call<AppUser>) =>
  db.selectFrom('mini_app_permissions').select('app_id').where('customer_id', '=', customer.id);

const isGranted = (call: Call<AppUser>, appId: string) =>
  permissionsOf(call).where('app_id', '=', appId).executeTakeFirst();

const getPermission = read(calls.getPermission, async ({ app_id = DEFAULT_APP }, call) =>
  (await isGranted(call, app_id)) ? granted({ status: 'accepted' }) : notGranted,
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

const setPermission = change(calls.setPermission, async ({ app_id = DEFAULT_APP, status }, call) => {
  await (status === 'accepted' ? grant : revoke)(call, app_id);
  return granted({ status });
});

const getAccessToken = read(calls.getAccessToken, async ({ app_id = DEFAULT_APP }, call) => {
  if (!(await isGranted(call, app_id))) return notGranted;
  const token = await signToken(call, 'mini-app', call.customer.id, ACCESS_TOKEN_LIFETIME, {
    aud: app_id,
  });
  return granted({ access_token: token, expires_in: ACCESS_TOKEN_LIFETIME / 1000 });
});

const jwks = read(calls.jwks, (_data, { keys }) => ({ keys: keys.published }));

export const feature: Feature = {
  handlers: [getPermission, setPermission, getAccessToken, jwks],
};
