import { screen } from '@testing-library/preact';
import { describe, expect, test, vi } from 'vitest';
import { sampleSettings } from '../../src/contract/default-settings';
import { address, BUY, openPage, pass, tap, type, writeSettings } from '../support/open-page';

const PHONE = 'Mozilla/5.0 (Linux; Android 12) Mobile';
const DESKTOP = 'Mozilla/5.0 (Windows NT 10.0)';
const LINKS = { app: 'myapp://pages?route={route}', appStore: 'https://store.example/app' };

async function visit(path, userAgent = PHONE, links: object = LINKS) {
  vi.spyOn(navigator, 'userAgent', 'get').mockReturnValue(userAgent);
  writeSettings({ links: { ...sampleSettings.links, appStore: '', ...links } });
  await openPage({ path, host: null });
  await pass(3000);
}
const links = () => screen.queryAllByRole('link').map((link) => link.getAttribute('href'));
const headings = () => screen.getAllByRole('heading', { level: 2 }).map((it) => it.textContent);
const hasQrCode = () => screen.queryByRole('img', { name: /^Mã QR/ }) !== null;

test.each([
  [`${BUY}/home`, ['Safe Go', 'Mở trong ứng dụng Telco']],
  [`${BUY}/history`, ['Mở trong ứng dụng Telco', 'Safe Go']],
  ['/commission', ['Mở trong ứng dụng Telco']],
])('on a phone, %s leads to the same route in the app, and to the store', async (path, titles) => {
  await visit(`${path}?a=1&b=2`);
  expect([headings(), links(), hasQrCode()]).toEqual([
    titles,
    [`myapp://pages?route=${path}%3Fa%3D1%26b%3D2`, LINKS.appStore],
    false,
  ]);
});

test('a desktop gets a QR code in place of the app’s link', async () => {
  await visit(`${BUY}/history`, DESKTOP);
  expect([links(), hasQrCode()]).toEqual([[LINKS.appStore], true]);
});

test('with no links in the settings, nothing is offered that leads nowhere', async () => {
  await visit(`${BUY}/history`, DESKTOP, {});
  expect([links(), hasQrCode(), screen.queryByRole('contentinfo')]).toEqual([[], false, null]);
});

describe('the static pages in a browser', () => {
  const WARNING = /sẽ không được chuyển sang/;

  test('ask only for what the app’s link carries', async () => {
    await visit('/safe-go/info-register');
    expect([screen.queryByText('Xuất hóa đơn VAT'), screen.queryByText(WARNING)]).toEqual([null, null]);
    await type('Số điện thoại sử dụng dịch vụ', '0912345678');
    await type('Email', 'mau@example.com');
    await tap('Tiếp tục');
    await pass(3000);
    expect(new URL(links()[0]).searchParams.get('route')).toBe(
      `${BUY}/package?phone=0912345678&email=mau%40example.com`,
    );
  });

  test('skip the form where there is no such link', async () => {
    await visit('/safe-go', PHONE, {});
    await tap('Đăng ký ngay');
    expect(address()).toBe(`${BUY}/home?navigationType=webBack`);
  });

  test.each(['info-register', 'info-vat'])('%s warns before anything is typed in vain', async (page) => {
    await visit(`/safe-go/${page}`, PHONE, {});
    expect(screen.queryByText(WARNING)).not.toBeNull();
  });
});
