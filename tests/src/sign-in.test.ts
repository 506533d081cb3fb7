import { screen } from '@testing-library/preact';
import { describe, expect, test, vi } from 'vitest';
import { httpError, inTurn, ok, refused, silence, unreachable } from '../support/fake-api';
import { fakeHost, jwt } from '../support/fake-host';
import { address, BUY, dialogText, openPage, pass, tap } from '../support/open-page';

const open = ({ answers = {}, ...options } = {}) =>
  openPage({ path: `${BUY}/history`, answers: { order_history: ok([]), ...answers }, ...options });
const isSignedIn = () => screen.queryByText('Bạn chưa có giao dịch nào') !== null;
const hostWith = (replies) => {
  const host = fakeHost();
  Object.assign(host.replies, replies);
  return host;
};
const expired = httpError(401, { status: 1001 });

describe('starting', () => {
  test('exchanges the app token, stores the session and loads the customer', async () => {
    const get_info = ok({
      ...{ customerId: 7, fullname: 'Mẫu', phone: '0900000001', address: 'Số 1', email: 'mau@example.com' },
      ...{ is_account_test: 1, appVersion: '9.1.0', listContract: [11] },
    });
    const { api, host } = await open({ answers: { get_info } });
    expect(isSignedIn()).toBe(true);
    expect(host.sent.slice(0, 2)).toMatchObject([
      { action: 'getToken', type: 'getToken' },
      { action: 'deviceUserInfo', type: 'deviceUserInfo' },
    ]);
    expect(api.named('auth')[0].headers).toMatchObject({ TOKEN: 'app-1', Authorization: 'Bearer app-1' });
    expect(api.named('auth')[0].headers).not.toHaveProperty('Token');
    expect({ ...sessionStorage }).toMatchObject({
      app_token: 'app-1',
      refresh_token: 'refresh-1',
      customer_id: '7',
      phone_nb: '0900000001',
      fullname: 'Mẫu',
      address: 'Số 1',
      email: 'mau@example.com',
      is_account_test: '1',
      version_app: '9.1.0',
      list_contract: '[11]',
    });
  });

  test('names the last view to the auth call, if there is one', async () => {
    sessionStorage.setItem('currentViewId', 'purchase/home');
    expect((await open()).api.named('auth')[0].data).toEqual({ screenId: 'purchase/home' });
  });

  test('shows the header and a skeleton until the token is validated', async () => {
    const { api } = await open({ answers: { auth: silence } });
    expect(screen.getByRole('heading').textContent).toBe('Lịch sử đơn hàng');
    expect(screen.getByRole('status', { name: 'Đang tải' })).toBeTruthy();
    expect(api.named('order_history')).toEqual([]);
  });

  test('a stored web token serves only the app token that it was issued for', async () => {
    await open();
    expect((await open()).api.named('auth')).toHaveLength(0);
    expect(
      (await open({ host: hostWith({ getToken: () => ({ token: 'other' }) }) })).api.named('auth'),
    ).toHaveLength(1);
  });

  test.each([
    ['device info', '8.1.0', '8.2.0', '8.1.0'],
    ['the JWT', '', '8.2.0', '8.2.0'],
    ['get_info', '', undefined, '9.1.0'],
  ])('the app version comes from %s', async (_, version, appVersion, expected) => {
    await open({ host: fakeHost({ version }), answers: { auth: { status: 1, token: jwt({ appVersion }) } } });
    expect(sessionStorage.getItem('appVer')).toBe(expected);
  });

  test('with no host app it says to open the app', async () => {
    await open({ host: null });
    await pass(3000);
    expect(screen.getByText(/mở trang này trong ứng dụng/)).toBeTruthy();
  });

  test('a host whose object appears after 5 s is found, and the page carries on', async () => {
    await open({ host: null });
    await pass(5000);
    vi.stubGlobal('HostApp', fakeHost());
    await pass(250);
    expect(isSignedIn()).toBe(true);
  });

  test('areas learn the capabilities of the API', async () => {
    await open({ answers: { get_info: ok({ phone: '0900000001', capabilities: ['company_invoice'] }) } });
    const { apiOffers } = await import('../../src/session/store');
    expect(['company_invoice', 'other'].map(apiOffers)).toEqual([true, false]);
  });

  test('?test= signs in on a local host, and leaves the address bar', async () => {
    const { api } = await open({ host: null, path: `${BUY}/history?test=given` });
    expect([isSignedIn(), api.named('auth')[0].headers.TOKEN, address()]).toEqual([
      true,
      'given',
      `${BUY}/history`,
    ]);
  });

  test('a preloaded page is silent until initServices, then shows the given route', async () => {
    const { api, host } = await open({ path: '/preload' });
    await pass(10_000);
    expect([api.calls, host.sent]).toEqual([[], []]);
    window.initServices({ data: { token: 'given', route: `${BUY}/history` } });
    await pass();
    expect([isSignedIn(), api.named('auth')[0].headers.TOKEN]).toEqual([true, 'given']);
  });

  test('initServices for another customer starts the page afresh', async () => {
    const { host, reload } = await open();
    host.replies.deviceUserInfo = () => ({ appVersion: '9.1.0', phone_nb: '0900000002' });
    window.initServices({ data: { token: 'other' } });
    await pass();
    expect(reload).toHaveBeenCalledOnce();
  });

  test('so it does when the host names that customer later than the server signs them in', async () => {
    const { host, reload } = await open();
    host.replies.deviceUserInfo = undefined;
    window.initServices({ data: { token: 'other' } });
    await pass(1000);
    host.answer(host.named('deviceUserInfo')[1], { appVersion: '9.1.0', phone_nb: '0900000002' });
    await pass();
    expect(reload).toHaveBeenCalledOnce();
  });
});

describe('a missing or expired app token', () => {
  test('shows the notice for 4 s, tells the host, and signs in with the new token', async () => {
    const { api } = await open({ host: hostWith({ getToken: () => ({}) }) });
    expect([isSignedIn(), api.named('auth')[0].headers.TOKEN]).toEqual([true, 'app-2']);
    await pass(3999);
    expect(screen.queryByText(/đang được gia hạn/)).toBeTruthy();
    await pass(1);
    expect(screen.queryByText(/đang được gia hạn/)).toBeNull();
  });

  test('may be renewed through initServices, which stops the timer', async () => {
    const { reload } = await open({ host: hostWith({ getToken: () => ({}), tokenExpire: undefined }) });
    window.initServices({ data: { token: 'given' } });
    await pass(10_000);
    expect([isSignedIn(), reload.mock.calls]).toEqual([true, []]);
  });

  test('may be renewed without a word, by a host that waits to be asked again', async () => {
    const host = hostWith({ getToken: inTurn({}, { token: 'later' }), tokenExpire: undefined });
    const { api, reload } = await open({ host });
    await pass(4000);
    expect([isSignedIn(), api.named('auth')[0].headers.TOKEN, reload.mock.calls]).toEqual([
      true,
      'later',
      [],
    ]);
  });

  test.each([
    ['new', {}],
    ['unchanged', { tokenExpire: () => ({ token: 'app-1' }) }],
  ])('three %s tokens are tried, then the customer is told', async (_, replies) => {
    const { api, host } = await open({ host: hostWith(replies), answers: { auth: expired } });
    await pass(1000);
    await tap('Đóng');
    expect([api.named('auth').length, host.named('backToPreviousScreen').length]).toEqual([4, 1]);
  });

  test('an auth status above 1000 counts as expired', async () => {
    await open({
      answers: { auth: inTurn(httpError(401, { error: { status: 1002 } }), { status: 1, token: jwt({}) }) },
    });
    expect(isSignedIn()).toBe(true);
  });
});

describe('a failed sign-in', () => {
  test.each([
    ['a silent host', { host: () => hostWith({ getToken: undefined, tokenExpire: undefined }) }],
    ['a garbled host', { host: () => ({ ...fakeHost(), postMessage: () => window.resultAuth('<html>') }) }],
    ['no app token', { host: () => hostWith({ getToken: () => ({}), tokenExpire: () => ({}) }) }],
    ['a 503 from sign-in', { host: fakeHost, answers: { auth: httpError(503, 'Unavailable') } }],
  ])('%s gets one message, whose retry works and whose close leaves', async (_, { host, answers }) => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const page = await open({ host: host(), answers });
    await pass(60_000);
    expect([dialogText(), page.reload.mock.calls, page.host.named('backToPreviousScreen')]).toEqual([
      expect.stringMatching(/^Thông báoChưa thể đăng nhập[^|]*ĐóngThử lại$/),
      [],
      [],
    ]);
    const mended = fakeHost();
    vi.stubGlobal('HostApp', mended);
    page.api.answers.auth = inTurn(httpError(503), page.api.tokens);
    await tap('Thử lại');
    await tap('Đóng');
    expect([dialogText(), mended.named('backToPreviousScreen').length]).toEqual(['', 1]);
    await tap('Thử lại');
    expect(isSignedIn()).toBe(true);
  });

  test('a refusal clears the session and says why', async () => {
    sessionStorage.setItem('fullname', 'Mẫu');
    await open({ answers: { auth: refused('Tài khoản bị khoá') } });
    expect([dialogText(), sessionStorage.getItem('fullname')]).toEqual([
      expect.stringContaining('Tài khoản bị khoá'),
      null,
    ]);
  });

  test('a network fault can be retried', async () => {
    await open({ answers: { auth: inTurn(unreachable, { status: 1, token: jwt({}) }) } });
    await tap('Thử lại');
    expect(isSignedIn()).toBe(true);
  });
});

test.each([
  ['is null', null],
  ['throws', new Proxy({}, { get: () => JSON.parse('{'), ownKeys: () => JSON.parse('{') })],
])('signing in works when storage %s', async (_, storage) => {
  vi.stubGlobal('sessionStorage', storage);
  vi.stubGlobal('localStorage', storage);
  await open();
  expect(isSignedIn()).toBe(true);
});
