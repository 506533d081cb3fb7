import { screen } from '@testing-library/preact';
import { describe, expect, test } from 'vitest';
import { ok, unreachable } from '../../support/fake-api';
import { fakeHost } from '../../support/fake-host';
import { address, BUY, dialogText, openPage, pass, tap, type } from '../../support/open-page';
import { open } from './samples';

import { choosePackage, EMAIL, result } from './package-form';

const status = (payment_status) => ok({ payment_status, orderCode: 'DH1' });

describe('the payment’s result', () => {
  async function paying(get_order_code) {
    const page = await open('package', { get_order_code });
    await type(EMAIL, 'mau@example.com');
    await tap('Xác nhận');
    return page;
  }

  test.each([
    ['cancelled', (host) => result(host, { status_type: 'cancel', trans_id: 'T1' })],
    ['failed', (host) => result(host, { trans_id: '0000' })],
    ['never sent', () => document.dispatchEvent(new Event('visibilitychange')) && pass(1500)],
  ])('%s: the form is as it was, and Confirm reopens the same order', async (_, end) => {
    const { api, host } = await paying(status('PENDING'));
    await end(host);
    expect([dialogText(), screen.getByLabelText(EMAIL).value]).toEqual(['', 'mau@example.com']);
    await tap('Xác nhận');
    expect([api.named('create_sa_order').length, host.named('paymentV2').length]).toEqual([1, 2]);
  });

  test('an order that was paid after all is shown instead of a second payment', async () => {
    const { host } = await paying(status('SUCCESS'));
    await result(host, { status_type: 'cancel' });
    await choosePackage(/Gói 1 /);
    await tap('Xác nhận');
    expect([dialogText(), host.named('paymentV2').length]).toEqual([
      expect.stringMatching(/hoàn tất.*150\.000đ/),
      1,
    ]);
  });

  test('PENDING is retried after 3 s, then polled for a minute, then on request', async () => {
    const { api, host } = await paying(status('PENDING'));
    const checks = () => api.named('get_order_code').length;
    await result(host);
    await pass(2999);
    expect([checks(), dialogText()]).toEqual([1, expect.not.stringContaining('Đang xử lý')]);
    await pass(1);
    expect([checks(), dialogText()]).toEqual([2, expect.stringMatching(/Đang xử lý.*không thanh toán lại/)]);
    await pass(600_000);
    expect(checks()).toBe(22);
    api.answers.get_order_code = status('SUCCESS');
    await tap('Kiểm tra lại');
    expect(dialogText()).toContain('Đơn hàng hoàn tất!');
  });

  test('while it is processing, Confirm starts no other order', async () => {
    const { api, host } = await paying(status('PENDING'));
    await result(host);
    await pass(3000);
    await tap('Đóng');
    await choosePackage(/Gói 1 /);
    await tap('Xác nhận');
    expect([dialogText(), api.named('create_sa_order').length, host.named('paymentV2').length]).toEqual([
      expect.stringContaining('Đang xử lý'),
      1,
      1,
    ]);
  });

  test.each([
    ['FAIL', status('FAIL'), 'Thanh toán không thành công'],
    ['a network fault', unreachable, 'Hệ thống lỗi! Vui lòng thử lại sau!'],
  ])('the host’s success with the server’s %s is told, then home', async (_, answer, text) => {
    const { host } = await paying(answer);
    await result(host);
    expect(dialogText()).toContain(text);
    await tap('Đóng');
    expect([address(), dialogText()]).toEqual([`${BUY}/home`, '']);
  });

  test('an open order outlives a closed web view, for its own customer only, and shows once', async () => {
    await paying(status('PENDING'));
    sessionStorage.clear();
    const stranger = await openPage({
      host: fakeHost({ phone: '0900000002' }),
      answers: { home: ok({ register: 1, survey: 1 }) },
    });
    await pass(100);
    expect(stranger.api.named('get_order_code')).toEqual([]);
    await open('home');
    await pass(100);
    await tap('Theo dõi đơn hàng');
    await open('home');
    await pass(100);
    expect(dialogText()).toBe('');
  });
});
