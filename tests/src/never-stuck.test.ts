// Ways in which a customer could be left with a dead screen, a dead back button, or a message meant for another.
import { screen } from '@testing-library/preact';
import { describe, expect, test, vi } from 'vitest';
import { EMAIL } from '../routes/purchase/package-form';
import { open, packages, payload } from '../routes/purchase/samples';
import { httpError, inTurn, ok, refused, slowly, unreachable } from '../support/fake-api';
import { fakeHost } from '../support/fake-host';
import {
  address,
  back,
  BUY,
  dialogText,
  leftFor,
  navigate,
  openPage,
  pass,
  quietConsole,
  tap,
  type,
} from '../support/open-page';

function setHidden(hidden) {
  vi.spyOn(document, 'hidden', 'get').mockReturnValue(hidden);
  document.dispatchEvent(new Event('visibilitychange'));
  return pass();
}

describe('a deep link', () => {
  const NATIVE = '/deeplink?type_link=NAVIGATE_SCREEN&name_link=BILLS';

  test('to a native screen, tapped in the pages, leaves that page under it', async () => {
    const { host } = await open('home');
    await navigate(NATIVE);
    await pass();
    expect([host.named('callScreen').length, address(), leftFor(host)]).toEqual([1, `${BUY}/home`, []]);
  });

  test('to a native screen, tapped in the app, closes the web view once that screen has closed', async () => {
    const { host } = await openPage({ path: NATIVE });
    await setHidden(true);
    expect(leftFor(host)).toEqual([]);
    await setHidden(false);
    expect(leftFor(host)).toEqual(['backToPreviousScreen']);
  });

  test('to a route with a stray % is not found', async () => {
    await openPage({ path: '/deeplink?type_link=REDIRECT_ROUTE&name_link=/shop/product/50%' });
    expect(screen.getByText('Không tìm thấy trang')).toBeTruthy();
  });

  test('to a route may hold a space', async () => {
    await openPage({ path: '/deeplink?type_link=REDIRECT_ROUTE&name_link=/shop?keyword=camera wifi' });
    expect(address()).toBe('/shop?keyword=camera%20wifi');
  });
});

test('back from the package screen returns to the static form just left, as it was typed', async () => {
  const place = { id: 1, name: 'Mẫu' };
  const typed = { province: place, district: place, ward: place, street: place, house: '1' };
  sessionStorage.setItem('draft_intro', JSON.stringify({ phone: '0912345678', name: 'Mẫu', address: typed }));
  const { host } = await openPage({
    path: '/safe-go/info-register',
    answers: { get_list_sa_services: ok(packages) },
  });
  await tap('Xuất hóa đơn VAT');
  await type('Email', 'mau@example.com');
  await tap('Xác nhận');
  await back(host);
  expect([address(), screen.getByLabelText('Email').value]).toEqual(['/safe-go/info-vat', 'mau@example.com']);
});

describe('a form', () => {
  const expired = httpError(401, { status: 1001 });

  test.each([refused(''), expired, httpError(401)])(
    'is kept, and ordered after a new sign-in, when the refresh is answered %j',
    async (refresh) => {
      const { api, host, reload } = await open('package', {
        refresh,
        create_sa_order: inTurn(expired, ok(payload)),
      });
      await type(EMAIL, 'mau@example.com');
      await tap('Xác nhận');
      expect(api.named('create_sa_order')[1].data.registration_mail).toBe('mau@example.com');
      expect([api.named('auth').length, host.named('paymentV2').length, reload.mock.calls]).toEqual([
        2,
        1,
        [],
      ]);
    },
  );

  test('is kept under the message of a session that has ended, for its retry', async () => {
    const { api } = await open('package', { create_sa_order: expired });
    await type(EMAIL, 'mau@example.com');
    await tap('Xác nhận');
    api.answers.create_sa_order = ok(payload);
    await tap('Thử lại');
    await tap('Xác nhận');
    expect(api.named('create_sa_order').pop().data.registration_mail).toBe('mau@example.com');
  });

  test('is not reloaded on a dead connection, though a broken refresh call asks for that', async () => {
    const { api, host, reload } = await open('package', {
      refresh: httpError(500),
      create_sa_order: inTurn(expired, ok(payload)),
    });
    api.site = unreachable;
    await tap('Xác nhận');
    expect([reload.mock.calls, host.named('paymentV2').length]).toEqual([[], 1]);
  });
});

describe('a web view that the host shows again', () => {
  async function secondVisit() {
    const page = await open('home', { get_list_contracts: ok([]) });
    await tap('Đăng ký ngay');
    await tap('Lịch sử đơn hàng', 'link');
    (await import('../../src/shell/leave')).goHome();
    window.initServices({ data: { token: 'app-1', route: '/nowhere' } });
    await pass();
    vi.spyOn(history, 'length', 'get').mockReturnValue(3);
    return page;
  }

  test.each([
    ['the device', (host) => host.back()],
    ['the browser', () => history.go(-1)],
  ])('has no history: back by %s leads to the app', async (_, goBack) => {
    const { host } = await secondVisit();
    goBack(host);
    await pass();
    expect([address(), leftFor(host)]).toEqual(['/nowhere', ['backToHome', 'backToPreviousScreen']]);
  });

  test('builds the screen anew, even if it is the one that was left', async () => {
    await open('package');
    await type(EMAIL, 'mau@example.com');
    (await import('../../src/shell/leave')).goHome();
    window.initServices({ data: { token: 'app-1', route: `${BUY}/package` } });
    await pass();
    expect([screen.getByLabelText(EMAIL).value, sessionStorage.getItem('app_token')]).toEqual(['', 'app-1']);
  });
});

describe('a dialog ends with its screen', () => {
  test('so a call that fails after the customer has left shows none', async () => {
    await open('home', { get_list_contracts: slowly(httpError(500)) });
    await tap('Đăng ký ngay');
    await tap('Lịch sử đơn hàng', 'link');
    await pass(1000);
    expect([address(), dialogText()]).toEqual([`${BUY}/history`, '']);
  });

  test.each([
    ['a fault', 'history', { order_history: httpError(500) }, '9.1.0'],
    ['a question', 'info-detail', { detail: refused('') }, '9.1.0'],
    ['the upgrade prompt', 'info-detail', {}, '6.0.0'],
  ])('and %s that nobody answered leads nowhere', async (_, view, answers, version) => {
    const { host } = await open(view, answers, version);
    await pass(1000);
    expect(dialogText()).not.toBe('');
    const sent = host.sent.length;
    await navigate('/nowhere');
    expect([dialogText(), host.sent.slice(sent)]).toEqual(['', []]);
  });
});

test('a host’s reply of the wrong shape is named in the console and the error report, without its value', async () => {
  const logged = quietConsole();
  const host = fakeHost();
  host.replies.deviceUserInfo = () => ({ appVersion: '9.1.0', phone_nb: { secret: 'hidden' } });
  host.replies.getTracking = () => ({ trackingHiToken: 't', trackingErrorUrl: '/errors' });
  const { api } = await openPage({ path: `${BUY}/history`, host, answers: { order_history: ok([]) } });
  await pass(1000);
  const named = 'deviceUserInfo: phone_nb is not what was expected';
  expect(logged.mock.calls).toEqual([[`BAD_REPLY: ${named}`]]);
  expect(api.named('errors')[0].data[0].errors).toMatchObject([
    { error_code: 'BAD_REPLY', detail: expect.stringMatching(`${named}$`) },
  ]);
});
