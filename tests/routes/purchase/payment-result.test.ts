import { screen } from '@testing-library/preact';
import { describe, expect, test } from 'vitest';
import { httpError, inTurn, ok, refused, unreachable } from '../../support/fake-api';
import { fakeHost } from '../../support/fake-host';
import { address, BUY, dialogText, openPage, pass, tap, type } from '../../support/open-page';
import { choosePackage, EMAIL, result } from './package-form';
import { open } from './samples';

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

  test('a server that refuses to say how it stands is not read as a failed payment', async () => {
    await result((await paying(refused('Chưa có đơn'))).host);
    await pass(3000);
    expect(dialogText()).toContain('Đang xử lý');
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

  test('once another order is paid, an abandoned one is not reopened', async () => {
    const get_order_code = ({ data }) => status(data.order_id_payment === 'O2' ? 'SUCCESS' : 'PENDING');
    const { host } = await open('package', {
      get_order_code,
      create_sa_order: inTurn(ok({ order_id: 'O1' }), ok({ order_id: 'O2' })),
    });
    await tap('Xác nhận');
    await result(host, { status_type: 'cancel' });
    await choosePackage(/Gói 1 /);
    await tap('Xác nhận');
    await result(host, { status_type: 'success', order_id: 'O2' });
    await tap('Theo dõi đơn hàng');
    const next = await open('package', { get_order_code, create_sa_order: refused('Số đã có gói') });
    await tap('Xác nhận');
    expect([dialogText(), next.host.named('paymentV2')]).toEqual([
      expect.stringContaining('Số đã có gói'),
      [],
    ]);
  });

  test('another amount than the one shown is asked about, and is the one on the receipt', async () => {
    const { api, host } = await open('package', {
      create_sa_order: ok({ order_id: 'O1', total_payment: '200000' }),
      get_order_code: status('PENDING'),
    });
    await tap('Xác nhận');
    expect(dialogText()).toContain('từ 150.000đ thành 200.000đ');
    await tap('Huỷ');
    expect([host.named('paymentV2'), api.named('get_list_sa_services').length]).toEqual([[], 2]);
    await tap('Xác nhận');
    await tap('Tiếp tục');
    api.answers.get_order_code = status('SUCCESS');
    await result(host);
    expect(dialogText()).toContain('Tổng tiền200.000đ');
  });

  test('an older app’s late success counts, also when it is the first to name the order', async () => {
    const get_order_code = ({ data }) => (data.order_id_payment === 'O1' ? status('SUCCESS') : refused(''));
    const { host } = await open(
      'package',
      { get_order_code, create_sa_order: ok({ trans_id: 'T1' }) },
      '7.2.0',
    );
    await tap('Xác nhận');
    document.dispatchEvent(new Event('visibilitychange'));
    await pass(5000);
    await result(host, { trans_id: 'T1' });
    expect(dialogText()).toContain('Đơn hàng hoàn tất!');
  });

  test('an old order that the server cannot look up does not block a different one', async () => {
    const { api, host } = await paying(status('PENDING'));
    await result(host);
    await pass(3000);
    await tap('Đóng');
    await pass(3_600_000);
    api.answers.get_order_code = httpError(404);
    await choosePackage(/Gói 1 /);
    await tap('Xác nhận');
    await tap('Vẫn đặt đơn này');
    expect(api.named('create_sa_order')).toHaveLength(2);
  });
});
