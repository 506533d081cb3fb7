import { screen } from '@testing-library/preact';
import { expect, onTestFinished, test, vi } from 'vitest';
import { defaultSettings } from '../../src/contract/default-settings';
import { ok } from '../support/fake-api';
import { dialogText, openPage, tap, writeSettings } from '../support/open-page';
import { open, past } from './purchase/samples';

const CARE = 'liên hệ bộ phận chăm sóc khách hàng';
const INSTALLER = 'https://example.com/download';

function useDefaults() {
  writeSettings(defaultSettings);
  onTestFinished(() => void writeSettings({}));
}

async function openSlip() {
  vi.stubGlobal('print', vi.fn());
  const slip = ok({ billCode: 'AB12', total_amount_finish: '150.000', list_of_products: [] });
  await openPage({ path: '/billing?token=link', answers: { 'printing-order': slip } });
}
async function openTerms() {
  await open('info-detail-v2');
  await tap('Điều khoản - Bảo hành');
}
const openRefund = () =>
  open('history', { order_history: ok([past({ paymentStatus: 'FAIL', state: 'REFUNDED' })]) });

test.each([
  ['the guide', () => openPage({ path: '/user-guide' }), CARE],
  ['the contact page', () => openPage({ path: '/contact' }), 'Nhắn tin với nhân viên'],
  ['the slip', openSlip, 'AB12'],
  ['the terms', openTerms, CARE],
  ['a refunded order', openRefund, CARE],
])('%s shows no sample, and nothing to dial or download', async (_name, show, text) => {
  useDefaults();
  await show();
  expect(document.body.textContent).toContain(text);
  expect(document.body.textContent).not.toMatch(/1900|Telco|tổng đài|nhánh|xin gọi|Tải Safe Go/i);
  expect(document.querySelector('a[href^="tel:"]')).toBeNull();
});

test("with no installer, 'Sử dụng' says where to look, and opens nothing", async () => {
  useDefaults();
  const { host } = await open('info-detail');
  await tap('Sử dụng Safe Go');
  expect([dialogText(), host.params('callScreen')]).toEqual([expect.stringContaining('kiểm tra email'), []]);
});

test.each([
  [
    'home',
    () => open('home', { home: ok({ register: 1, survey: 1, deeplink: INSTALLER }) }),
    'Sử dụng Safe Go',
  ],
  ['the detail', () => open('info-detail'), 'Sử dụng Safe Go'],
  ['the guide', () => openPage({ path: '/user-guide' }), 'Tải Safe Go'],
])('%s opens the installer, though its origin is not listed', async (_name, show, button) => {
  const { host } = await show();
  await tap(button);
  expect(host.params('callScreen')).toMatchObject([{ dataAction: INSTALLER }]);
  expect(screen.queryByRole('dialog')).toBeNull();
});
