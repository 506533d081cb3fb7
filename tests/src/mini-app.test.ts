import { describe, expect, test } from 'vitest';
import { httpError, inTurn } from '../support/fake-api';
import { openPage, pass, tap } from '../support/open-page';

describe('mini-app calls', () => {
  const needsPermission = { metaData: { status_code: 20007 } };
  async function miniApp(answers) {
    return {
      ...(await openPage({ path: '/health', answers })),
      ...(await import('../../src/mini-app/mini-app')),
    };
  }

  test('a 401 renews the token and is retried once', async () => {
    const { api, getAccessToken } = await miniApp({
      'get-access-token': inTurn(httpError(401), { data: 'granted' }),
    });
    expect(await getAccessToken()).toMatchObject({ status: 1, data: 'granted' });
    expect(api.named('get-access-token').map(({ headers }) => headers.Authorization)).toEqual([
      'Bearer app-1',
      'Bearer app-2',
    ]);
  });

  test.each([
    ['Fail Token', { getToken: () => ({}) }, { data: 1 }],
    ['Fail Refresh Token', { tokenExpire: undefined }, httpError(401)],
    ['Fail API call', {}, httpError(401)],
    ['Fail API call', {}, httpError(500)],
    ['Fail API call', {}, { status: 0, msg: 'Không được phép' }],
    ['Permission required', {}, needsPermission],
  ])('end in %s', async (message, replies, answer) => {
    const { host, getAccessToken } = await miniApp({ 'get-access-token': answer });
    Object.assign(host.replies, replies);
    const result = getAccessToken();
    await pass(4000);
    expect(await result).toMatchObject({ status: 0, message });
  });

  test('a permission that cannot be stored fails, and is not asked for again', async () => {
    const { getPermission } = await miniApp({
      'get-permission': needsPermission,
      'set-permission': httpError(500),
    });
    const result = getPermission();
    await pass();
    await tap('Cấp quyền');
    expect(await result).toEqual({ status: 0, message: 'Fail API call' });
  });

  test.each([
    ['Cấp quyền', { status: 1, data: 'yes' }, [{ scope: 'a', status: 'accepted' }]],
    ['Đóng', { status: 0, message: 'User denied permission' }, []],
  ])('a needed permission answered with %s', async (button, expected, sets) => {
    const { api, getPermission } = await miniApp({
      'get-permission': inTurn(needsPermission, { data: 'yes' }),
      'set-permission': {},
    });
    const result = getPermission({ scope: 'a' });
    await pass();
    await tap(button);
    expect(await result).toMatchObject(expected);
    expect(api.named('set-permission').map(({ data }) => data)).toEqual(sets);
  });
});
