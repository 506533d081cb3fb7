import { screen } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { httpError, ok, refused } from '../../support/fake-api';
import { address, BUY, dialogText, pass, tap } from '../../support/open-page';
import { current, open, subscription } from './samples';

const bar = () => [...document.querySelectorAll('footer button')].map((button) => button.textContent);
const USE = 'Sử dụng Safe Go';

test.each([
  ['info-detail', 1, [USE]],
  ['info-detail', 2, [USE, 'Thay đổi gói']],
  ['info-detail', 3, [USE, 'Thay đổi gói', 'Gia hạn gói']],
  ['info-detail', 4, [USE, 'Gia hạn gói']],
  ['info-detail-v2', 1, []],
  ['info-detail-v2', 2, ['Thay đổi gói']],
  ['info-detail-v2', 3, ['Thay đổi gói', 'Gia hạn']],
  ['info-detail-v2', 4, ['Gia hạn']],
  ['info-detail-v2', 7, []],
])('%s at status %i offers %j', async (view, status, buttons) => {
  await open(view, { detail: subscription({ status }) });
  expect([bar(), screen.queryByText(/đổi mật khẩu/i) !== null]).toEqual([buttons, status === 2]);
});

test('opening shows the subscription, which can be changed', async () => {
  const { api } = await open('info-detail', { check_contract: ok({ status_name: 'NOT_ACTIVATED' }) });
  expect([...document.querySelectorAll('dd')].map((value) => value.textContent)).toEqual([
    ...['0900000021', 'goi@example.com'],
    ...['HD011', 'Nhãn', 'Gói 10 thiết bị', '3 tháng', '05/03/2030'],
  ]);
  await tap('Thay đổi gói');
  expect([address(), dialogText()]).toEqual([
    `${BUY}/info-detail`,
    expect.stringContaining('HD011 chưa kích hoạt'),
  ]);
  await tap('Đã hiểu');
  api.answers.check_contract = ok({ status_name: 'UPGRADE', data: current });
  await tap('Thay đổi gói');
  expect(address()).toContain('/package-v2?status=upgrade&');
});

test('v2 masks the phone, and an empty expiry has no row', async () => {
  await open('info-detail-v2', { detail: subscription({ expire: '' }) });
  expect(screen.getByRole('heading', { name: 'Thông tin gói dịch vụ' })).toBeTruthy();
  expect([screen.getByText('0900000***'), screen.queryByText('Hết hạn')]).toEqual([expect.anything(), null]);
});

test.each([
  ['registerInfo', 'Thông tin gói dịch vụ'],
  ['serviceInfo', 'Thông tin đăng ký'],
])('v2 without %s shows "%s" alone', async (part, heading) => {
  await open('info-detail-v2', { detail: ok({ ...subscription().detail, [part]: null }) });
  expect(screen.getByRole('heading', { level: 2 }).textContent).toBe(heading);
});

test('renewing checks the contract once, and opens package-v2 with a way back', async () => {
  const { api } = await open('info-detail', { detail: subscription({ status: 4 }) });
  await tap('Gia hạn gói');
  expect(address()).toBe(
    `${BUY}/package-v2?status=renewal&phone=0900000001&email=goi%40example.com&objID=11&SubServiceId=3904`,
  );
  expect(api.named('check_contract').map(({ data }) => data)).toEqual([{ ObjId: 11 }]);
  await tap('Quay lại');
  expect(address()).toBe(`${BUY}/info-detail-v2`);
});

test.each([
  ['info-detail', subscription({ isValid: false }), 'Hợp đồng dịch vụ đã chấm dứt', '/package'],
  ['info-detail-v2', subscription({ isValid: false }), 'Hợp đồng dịch vụ đã chấm dứt', '/package-v2'],
  ['info-detail', refused(''), 'chưa đăng ký tài khoản Safe Go', '/package-buy-more'],
  ['info-detail-v2', refused(''), 'chưa đăng ký tài khoản Safe Go', '/package-buy-more-v2'],
])('%s without a subscription offers to register', async (view, detail, text, path) => {
  const { host } = await open(view, { detail });
  expect(dialogText()).toContain(text);
  await tap('Huỷ');
  expect(host.named('backToPreviousScreen')).toHaveLength(1);
  await open(view, { detail });
  await tap('Đăng ký ngay');
  expect(address()).toBe(BUY + path);
});

test('a server fault never reads as "not registered"', async () => {
  await open('info-detail', { detail: httpError(500, { status: 0 }) });
  expect(dialogText()).toContain('Lỗi hệ thống');
});

test('an app below 7.0.1 is asked to upgrade, and returns a second after the store opens', async () => {
  const { api, host } = await open('info-detail', {}, '6.10.0');
  expect(dialogText()).toMatch(/^Nâng cấp ứng dụngĐể sử dụng tính năng này, .* phiên bản mới!/);
  await tap('Nâng cấp');
  await pass(999);
  expect([api.named('detail'), host.named('installApp').length, host.named('backToPreviousScreen')]).toEqual([
    [],
    1,
    [],
  ]);
  await pass(1);
  expect(host.named('backToPreviousScreen')).toHaveLength(1);
  const declined = await open('info-detail', {}, '7.0.0');
  await tap('Huỷ');
  expect(declined.host.named('backToPreviousScreen')).toHaveLength(1);
});

test.each([
  [{ verify: 20001, message: 'Đã gửi mã' }, 'Đã gửi mã'],
  [{ verify: 1, message: 'Sai mã' }, 'Sai mã'],
  [{ verify: 1 }, 'Chưa gửi được'],
])('a password change answered %j shows the message', async (reply, text) => {
  const { host } = await open('info-detail');
  host.replies.verifyAccount = () => reply;
  await tap('Yêu cầu đổi mật khẩu Safe Go');
  expect([host.params('verifyAccount'), dialogText()]).toEqual([
    [{ actionType: 'safe_go_change_password', contractNo: 'HD011' }],
    expect.stringContaining(text),
  ]);
});

test('the installer opens in the browser, and the terms in a sheet', async () => {
  const { host } = await open('info-detail-v2');
  await tap('Tải Safe Go');
  await tap('Điều khoản - Bảo hành');
  expect([host.params('callScreen')[0].actionType, dialogText()]).toEqual([
    'open_url_in_browser',
    expect.stringContaining('giới hạn trách nhiệm'),
  ]);
});
