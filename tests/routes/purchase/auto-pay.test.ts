import { screen } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { ok } from '../../support/fake-api';
import { pass, tap } from '../../support/open-page';
import { pageText } from './package-form';
import { open, subscription } from './samples';

const detailWith = (autoPay) => ok({ ...subscription().detail, autoPay });
const get_info = ok({ customerId: 7, phone: '0900000001', capabilities: ['auto_pay'] });

test('the detail opens the app’s screen for auto-pay, and shows what was chosen there', async () => {
  const { api, host } = await open('info-detail', {
    get_info,
    detail: detailWith({ state: 'OFF', canManage: true }),
  });
  await tap(/^Tự động gia hạn.*Đang tắt/);
  expect(host.params('callScreen')).toMatchObject([{ dataAction: 'AUTOPAY_DETAIL' }]);
  api.answers.detail = detailWith({
    state: 'ANNOUNCED',
    canManage: true,
    amount: 150_000,
    date: '02/03/2030',
  });
  document.dispatchEvent(new Event('visibilitychange'));
  await pass(0);
  expect(pageText()).toContain('Thu 150.000đ từ ngày 02/03/2030');
});

test('a holder sees the payer’s auto-pay, and cannot open it', async () => {
  await open('info-detail', { get_info, detail: detailWith({ state: 'ON', canManage: false }) });
  expect([pageText(), screen.queryByRole('button', { name: /Tự động/ })]).toEqual([
    expect.stringContaining('Tự động gia hạnĐang bật'),
    null,
  ]);
});

test('an API that does not list auto-pay is offered none', async () => {
  await open('info-detail', { detail: detailWith({ state: 'OFF', canManage: true }) });
  expect(pageText()).not.toContain('Tự động');
});
