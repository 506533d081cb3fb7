import { screen } from '@testing-library/preact';
import { describe, expect, test, vi } from 'vitest';
import { httpError, inTurn, ok, refused, silence, slowly, unreachable } from '../support/fake-api';
import { BUY, dialogText, openPage, pass, tap } from '../support/open-page';
import { anyCall } from '../support/paths';

const history = (order_history, more = {}) =>
  openPage({ path: `${BUY}/history`, answers: { order_history, ...more } });
const isLoaded = () => screen.queryByText('Bạn chưa có giao dịch nào') !== null;
const expired = httpError(401, { status: 1001, msg: 'Token has expired' });
const appTokenRefused = httpError(401, { statusCode: 10403 });

test('a call carries both tokens, also to a path that has /auth/ in it', async () => {
  const { api } = await history(ok([]), { 'events-address': ok({}) });
  const { call } = await import('../../src/session/call');
  await call(anyCall('/api/shopping/v1/web/auth/events-address'), {});
  expect(api.named('events-address')[0].headers).toMatchObject({
    Authorization: 'Bearer app-1',
    Token: sessionStorage.getItem('webkit_token'),
  });
});

describe('an expired web token', () => {
  test.each([
    ['the English message', refused('Token has expired')],
    ['the Vietnamese message', refused('Token hết hạn')],
    ['status 1001', httpError(401, { status: 1001 })],
    ['error.status 1003', httpError(403, { error: { status: 1003 } })],
  ])('told by %s is refreshed, and the call repeated', async (_, answer) => {
    const { api } = await history(inTurn(answer, ok([])));
    const [first, second] = api.named('order_history');
    expect([isLoaded(), api.named('refresh').map(({ headers }) => headers.TOKEN)]).toEqual([
      true,
      ['refresh-1'],
    ]);
    expect(second.headers.Token).not.toBe(first.headers.Token);
    expect(sessionStorage.getItem('refresh_token')).toBe('refresh-2');
  });

  test('ten calls share one refresh, and a late refusal reuses its token', async () => {
    const { api } = await history(ok([]));
    const { call } = await import('../../src/session/call');
    const old = sessionStorage.getItem('webkit_token');
    const answer = ({ headers }) => (headers.Token === old ? expired : ok('fine'));
    api.answers.quick = answer;
    api.answers.slow = (request) =>
      new Promise((resolve) => setTimeout(() => resolve(answer(request)), 1000));
    const calls = ['slow', ...Array(10).fill('quick')].map((name) => call(anyCall(`/${name}`), {}));
    await pass(2000);
    expect(await Promise.all(calls)).toEqual(Array(11).fill('fine'));
    expect(api.named('refresh')).toHaveLength(1);
  });

  test('a call made during the refresh waits, and goes out once with the new token', async () => {
    const { api } = await history(inTurn(expired, ok([])), {
      refresh: slowly({ status: 1, token: 'new' }),
      later: ok(1),
    });
    void (await import('../../src/session/call')).call(anyCall('/later'), {});
    await pass(999);
    expect(api.named('later')).toEqual([]);
    await pass(1);
    expect(api.named('later').map(({ headers }) => headers.Token)).toEqual(['new']);
  });

  test.each([
    ['the refresh is refused', { refresh: refused('') }],
    ['there is no refresh token', { auth: { status: 1, token: 'web' } }],
    ['the new token is refused too', {}],
  ])('when %s: one message, the host is told, and home', async (_, answers) => {
    const { api, host } = await history(expired, answers);
    expect(dialogText()).toContain('Phiên đăng nhập đã hết hạn');
    await tap('Đóng');
    expect([dialogText(), host.named('tokenExpire').length, host.named('backToHome').length]).toEqual([
      '',
      1,
      1,
    ]);
    expect(sessionStorage.getItem('webkit_token')).toBeNull();
    expect(api.named('order_history').length).toBeLessThanOrEqual(2);
  });

  test('an error on the refresh call clears the cache and reloads, once', async () => {
    const first = await history(expired, { refresh: httpError(500) });
    expect([first.reload.mock.calls.length, first.host.named('clearCache').length]).toEqual([1, 1]);
    const second = await history(expired, { refresh: httpError(500) });
    expect([second.reload.mock.calls.length, dialogText()]).toEqual([
      0,
      expect.stringContaining('Phiên đăng nhập đã hết hạn'),
    ]);
  });
});

describe('a refused app token', () => {
  test('is renewed through the host, and the call repeated with it', async () => {
    const { api } = await history(inTurn(appTokenRefused, ok([])));
    expect([isLoaded(), api.named('order_history')[1].headers.Authorization]).toEqual([true, 'Bearer app-2']);
  });

  test('is renewed even if another call is refreshing the web token at that moment', async () => {
    const { api } = await history(ok([]), { first: inTurn(expired, ok('fine')) });
    const { call } = await import('../../src/session/call');
    api.answers.second = ({ headers }) =>
      headers.Authorization === 'Bearer app-1' ? appTokenRefused : ok('fine');
    const calls = Promise.allSettled(['first', 'second'].map((name) => call(anyCall(`/${name}`), {})));
    await pass(1000);
    expect([(await calls).map(({ value }) => value), dialogText()]).toEqual([['fine', 'fine'], '']);
  });

  test('that cannot be renewed leads back to the previous screen', async () => {
    const { host } = await history(appTokenRefused);
    await tap('Đóng');
    expect([host.named('tokenExpire').length, host.named('backToPreviousScreen').length]).toEqual([1, 1]);
  });
});

describe('a screen that cannot load', () => {
  const offline = () => {
    vi.spyOn(navigator, 'onLine', 'get').mockReturnValue(false);
    return unreachable();
  };
  test.each([
    ['a timeout', silence, 'Ứng dụng không thể tải dữ liệu, vui lòng thử lại sau', null],
    [
      'no answer while online',
      unreachable,
      'Ứng dụng hiện đang gặp sự cố hiển thị do lỗi từ máy chủ, vui lòng thử lại sau',
      null,
    ],
    ['no answer while offline', offline, 'Mất kết nối Internet, vui lòng kiểm tra kết nối và thử lại', null],
    ['an error with a message', httpError(503, { msg: 'Đang bảo trì' }), 'Đang bảo trì', '1'],
    ['a gateway’s HTML', httpError(502, '<h1>Bad Gateway</h1>'), 'Lỗi hệ thống! Vui lòng thử lại sau', '1'],
    ['an answer of the wrong shape', ok('nonsense'), 'Lỗi hệ thống! Vui lòng thử lại sau', '1'],
  ])('after %s says so once, never as "no transactions", and goes home', async (_, answer, text, marker) => {
    const { api, host } = await history(answer);
    await pass(60_000);
    expect([dialogText(), isLoaded()]).toEqual([`Thông báo${text}ĐóngThử lại`, false]);
    await tap('Đóng');
    expect([api.named('order_history').length, host.named('backToHome').length, dialogText()]).toEqual([
      1,
      1,
      '',
    ]);
    expect(sessionStorage.getItem('error_status')).toBe(marker);
  });

  test('waits the full 60 s', async () => {
    await history(silence);
    await pass(59_999);
    expect(dialogText()).toBe('');
  });

  test('can be retried', async () => {
    await history(inTurn(unreachable, ok([])));
    await tap('Thử lại');
    expect([isLoaded(), sessionStorage.getItem('error_status')]).toEqual([true, '0']);
  });

  test('shows one dialog for faults that come together, and its retry repeats them all', async () => {
    await history(unreachable);
    const retry = vi.fn();
    void (await import('../../src/shell/failures')).showFailure(new Error('another'), { retry });
    await pass();
    expect(screen.getAllByRole('dialog')).toHaveLength(1);
    await tap('Thử lại');
    expect(retry).toHaveBeenCalledOnce();
  });

  test('shows a refusal as the server words it, with its markup made safe', async () => {
    await history(refused('<b>Tạm khoá</b><img src=x onerror=alert(1)><a href="//evil.example">đây</a>'));
    expect(document.querySelector('.dialog-text').innerHTML).toBe('<div><b>Tạm khoá</b>đây</div>');
    expect(screen.getByRole('button', { name: 'Đã hiểu' })).toBeTruthy();
  });
});
