import { fireEvent, screen } from '@testing-library/preact';
import { describe, expect, test, vi } from 'vitest';
import { matchRoute } from '../../src/links/route';
import { ok } from '../support/fake-api';
import { fakeHost } from '../support/fake-host';
import { address, BUY, dialogText, openPage, pass, tap } from '../support/open-page';

const answers = { order_history: ok([]), home: ok({ register: 1, survey: 1 }) };
const open = (options = {}) => openPage({ path: `${BUY}/history`, answers, ...options });

/** Puts a screen of the test's own in place of history. */
async function openScreen(draw) {
  const page = await open();
  const { screens } = await import('../../routes/purchase/invoice');
  const parts = {
    ...(await import('react')),
    ...(await import('../../src/shell/screen')),
    ...(await import('../../src/shell/header-menu')),
    ...(await import('../../src/shell/category-filter')),
  };
  screens.vat = () => draw(parts);
  (await import('../../src/shell/navigation')).navigate(`${BUY}/vat`);
  await pass();
  return page;
}

describe('routes', () => {
  test('an unknown address is not found, with a way home', async () => {
    const { host } = await open({ path: '/nowhere' });
    expect(screen.getByText('Không tìm thấy trang')).toBeTruthy();
    await tap('Trở về trang chủ');
    expect(host.named('Home')).toHaveLength(1);
  });

  test.each([
    ['/a/:id?', '/a/', {}],
    ['/a/:id?', '/a/%C4%91', { id: 'đ' }],
    ['/a/:id', '/a', undefined],
    ['/a/:id', '/a/50%', undefined],
    ['/a/:id?', '/a/%E1%BA', undefined],
    ['/a/:id', '/a/1/2', undefined],
    ['/a/b', '/a/c', undefined],
  ])('%s reads %s as %j', (route, path, params) => {
    expect(matchRoute(route, path)).toEqual(params);
  });

  test('every listed view has a screen', async () => {
    await open();
    for (const { area, load, views } of (await import('virtual:routes')).routeGroups) {
      expect(Object.keys((await load()).screens).sort(), area).toEqual(Object.keys(views).sort());
    }
  });

  test('navigation scrolls to the top, and the header hides past 300 px', async () => {
    await open();
    const scrollTo = vi.spyOn(window, 'scrollTo');
    await pass(100);
    vi.stubGlobal('scrollY', 301);
    fireEvent.scroll(window);
    await pass();
    expect(screen.getByRole('banner').className).toContain('header-away');
    await tap('Quay lại');
    expect(scrollTo).toHaveBeenCalledWith(0, 0);
  });

  test('navigationType overrides the back button', async () => {
    const { host } = await open({ path: `${BUY}/history?navigationType=previous` });
    await tap('Quay lại');
    expect(host.named('backToPreviousScreen')).toHaveLength(1);
  });

  test('a screen that throws can be retried', async () => {
    let broken = true;
    await openScreen(() => (broken ? JSON.parse('{') : 'Đã ổn'));
    broken = false;
    await tap('Thử lại');
    expect(screen.getByText('Đã ổn')).toBeTruthy();
  });

  test.each([
    [
      'type_link=NAVIGATE_SCREEN&name_link=BILLS',
      [{ actionType: 'go_to_screen', dataAction: 'BILLS' }],
      'Liên kết đã được mở trong ứng dụng',
    ],
    [`type_link=REDIRECT_ROUTE&name_link=${BUY}/history`, [], 'Bạn chưa có giao dịch nào'],
    ['type_link=REDIRECT_LINK&name_link=@evil.example', [], 'Không mở được liên kết'],
  ])('/deeplink?%s', async (query, calls, text) => {
    const { host } = await open({ path: `/deeplink?${query}` });
    await pass();
    expect([host.params('callScreen'), screen.getByText(text)]).toEqual([calls, expect.anything()]);
  });

  test.each([
    ['7.9.0', ''],
    ['8.0.0', '"Be Vietnam",var(--system-font)'],
  ])('app %s and its device font', async (appVersion, font) => {
    const host = fakeHost();
    host.replies.deviceUserInfo = () => ({ appVersion, fontFamily: 'Be Vietnam"};' });
    await open({ host });
    expect([
      document.documentElement.dataset.theme,
      document.documentElement.style.getPropertyValue('--font'),
    ]).toEqual(['new', font]);
  });
});

describe('the header', () => {
  test('takes a colour and a picture', async () => {
    await openScreen(({ createElement: h, Screen }) =>
      h(Screen, { title: 'Mẫu', color: 'red', image: '/a.svg' }),
    );
    const { backgroundColor, backgroundImage } = screen.getByRole('banner').style;
    expect([backgroundColor, backgroundImage]).toEqual(['red', 'url("/a.svg")']);
  });

  test('its menu has the entries that a screen asks for', async () => {
    const menu = {
      history: { to: `${BUY}/history`, type: 'tv' },
      videoHistoryTo: '/videos',
      notifications: true,
    };
    const { host } = await openScreen(({ createElement: h, Screen, HeaderMenu }) =>
      h(Screen, { title: 'Mẫu', actions: h(HeaderMenu, menu) }),
    );
    await tap('Tùy chọn');
    expect(dialogText()).toBe('Tùy chọnTrở về trang chủLịch sử đăng kýLịch sửThông báo');
    await tap('Trở về trang chủ');
    expect(host.named('backToPreviousScreen')).toHaveLength(1);
    await tap('Tùy chọn');
    await tap('Lịch sử đăng ký');
    expect(address()).toBe(`${BUY}/history?type=tv`);
  });

  test('its menu leaves going home to a screen that handles that, and leads to notifications', async () => {
    const onHome = vi.fn();
    const { host } = await openScreen(({ createElement: h, Screen, HeaderMenu }) =>
      h(Screen, { title: 'Mẫu', actions: h(HeaderMenu, { onHome, notifications: true }) }),
    );
    await tap('Tùy chọn');
    await tap('Trở về trang chủ');
    expect([onHome.mock.calls.length, host.named('backToPreviousScreen')]).toEqual([1, []]);
    await tap('Tùy chọn');
    await tap('Thông báo');
    expect(address()).toBe('/santa/history');
  });

  test('back with no page behind it returns to the app', async () => {
    const { host } = await open({ path: '/nowhere' });
    vi.spyOn(history, 'length', 'get').mockReturnValue(2);
    vi.spyOn(history, 'go').mockImplementation(() => {});
    await tap('Quay lại');
    await pass(500);
    expect(host.named('backToPreviousScreen')).toHaveLength(1);
  });

  test('its filter starts on the first of eight categories', async () => {
    const onChange = vi.fn();
    await openScreen(({ createElement: h, Screen, CategoryFilter }) =>
      h(Screen, { title: 'Mẫu', actions: h(CategoryFilter, { onChange }) }),
    );
    await tap('Lọc theo danh mục');
    expect([
      screen.getAllByRole('radio').length,
      screen.getByRole('radio', { checked: true }).textContent,
    ]).toEqual([8, 'Cà phê']);
    await tap('Du lịch', 'radio');
    expect([onChange.mock.calls, dialogText()]).toEqual([[['travel']], '']);
  });
});
