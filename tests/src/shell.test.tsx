import { fireEvent, screen } from '@testing-library/preact';
import { describe, expect, test, vi } from 'vitest';
import { ok } from '../support/fake-api';
import { fakeHost } from '../support/fake-host';
import { address, BUY, dialogText, front, openPage, pass, tap, type } from '../support/open-page';

const answers = { order_history: ok([]), home: ok({ register: 1, survey: 1 }) };
const open = (options = {}) => openPage({ path: `${BUY}/history`, answers, ...options });

/** Puts a screen of the test's own in place of history. */
async function openScreen(draw) {
  const page = await open();
  const { screens } = await import('../../routes/purchase/flow');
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

  test('a chunk that fails reloads once, and never when offline', async () => {
    const { reload } = await open();
    const { loadChunk } = await import('../../src/shell/chunks');
    const failing = (name) => loadChunk(name, () => Promise.reject(new Error('404')));
    void failing('first');
    await pass();
    await expect(failing('first')).rejects.toThrow('404');
    vi.spyOn(navigator, 'onLine', 'get').mockReturnValue(false);
    await expect(failing('second')).rejects.toThrow('404');
    expect(reload).toHaveBeenCalledOnce();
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
  test('its menu has the entries that a screen asks for', async () => {
    const menu = {
      history: { to: `${BUY}/history`, type: 'tv' },
      videoHistoryTo: '/videos',
      notifications: true,
    };
    const { host } = await openScreen(({ createElement: h, Screen, HeaderMenu }) =>
      h(Screen, { title: 'Mẫu', actions: h(HeaderMenu, menu) }),
    );
    await tap('Tuỳ chọn');
    expect(dialogText()).toBe('Tuỳ chọnTrở về trang chủLịch sử đăng kýLịch sửThông báo');
    await tap('Trở về trang chủ');
    expect(host.named('backToPreviousScreen')).toHaveLength(1);
    await tap('Tuỳ chọn');
    await tap('Lịch sử đăng ký');
    expect(address()).toBe(`${BUY}/history?type=tv`);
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

describe('dialogs', () => {
  const dialogs = async () => ({
    ...(await open()),
    ...(await import('../../src/ui/dialogs')),
    ...(await import('../../src/ui/dialog-forms')),
  });

  test.each([
    ['Xác nhận', true],
    ['Huỷ', false],
  ])('%s answers %s, and a tap outside nothing', async (button, answer) => {
    const result = (await dialogs()).confirm({ message: '<b>chữ</b>' });
    await pass();
    fireEvent.click(document.querySelector('.overlay'));
    await pass();
    expect(dialogText()).toBe('Thông báo<b>chữ</b>HuỷXác nhận');
    await tap(button);
    expect(await result).toBe(answer);
  });

  test('"space" hides a button, and the X takes its place', async () => {
    const result = (await dialogs()).confirm({ message: 'Mẫu', cancel: 'space' });
    await pass();
    expect(front().queryByText('Huỷ')).toBeNull();
    await tap('Tắt thông báo');
    expect(await result).toBe(false);
  });

  test('a note is required, and is the answer', async () => {
    const result = (await dialogs()).askNote({ label: 'Lý do' });
    await pass();
    await type('Lý do', '  ');
    expect(front().getByText('Xác nhận').disabled).toBe(true);
    await type('Lý do', 'Sai giờ');
    await tap('Xác nhận');
    expect(await result).toBe('Sai giờ');
  });

  test.each([
    ['DH1', 'DH1'],
    ['-', ''],
  ])('a tap on %j copies %j, and says so for 2 s', async (value, copied) => {
    const setData = vi.fn();
    document.execCommand = () =>
      document.dispatchEvent(Object.assign(new Event('copy'), { clipboardData: { setData } }));
    void (await dialogs()).showCopyable(value, {});
    await pass();
    await tap(`Sao chép ${value}`);
    await pass(1999);
    expect([setData.mock.calls, screen.getByText('Đã copy thành công')]).toEqual([
      [['text/plain', copied]],
      expect.anything(),
    ]);
    await pass(1);
    expect(screen.queryByText('Đã copy thành công')).toBeNull();
  });

  test('a notification closes after 800 ms', async () => {
    void (await dialogs()).flash({ message: 'Đã lưu' });
    await pass();
    await pass(799);
    expect(dialogText()).toContain('Đã lưu');
    await pass(1);
    expect(dialogText()).toBe('');
  });

  test('a sheet locks the page, keeps the focus, and is all that back closes', async () => {
    const { host } = await open({ path: `${BUY}/home` });
    screen.getByText('Xem chi tiết').focus();
    await tap('Xem chi tiết');
    expect([document.body.style.overflow, document.getElementById('app').hasAttribute('inert')]).toEqual([
      'hidden',
      true,
    ]);
    fireEvent.keyDown(document.querySelector('.sheet-body'), { key: 'Tab' });
    expect(document.activeElement.getAttribute('aria-label')).toBe('Đóng');
    host.back();
    await pass();
    expect([dialogText(), host.named('backToHome'), document.activeElement.textContent]).toEqual([
      '',
      [],
      'Xem chi tiết',
    ]);
    host.back();
    expect(host.named('backToHome')).toHaveLength(1);
  });
});
