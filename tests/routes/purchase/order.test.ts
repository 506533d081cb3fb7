import { fireEvent, screen } from '@testing-library/preact';
import { describe, expect, test } from 'vitest';
import { httpError, inTurn, ok, refused, silence } from '../../support/fake-api';
import { address, BUY, dialogText, pass, tap, type } from '../../support/open-page';
import { choosePackage, confirmButton, EMAIL, packageName, PHONE, result } from './package-form';
import { open, packageOf, payload } from './samples';

describe('a standalone order', () => {
  test.each([
    ['7.4.10', 'payment', false, { trans_id: 'T1' }],
    ['8.1.0-beta', 'paymentV2', true, { status_type: 'success' }],
  ])('on app %s goes through %s to success and history', async (version, message, new_payment, word) => {
    const { api, host } = await open('package', {}, version);
    await type(PHONE, '+84 912 345 678');
    await tap(/12 tháng/, 'radio');
    await tap('Xác nhận');
    expect(api.named('create_sa_order').map(({ data }) => data)).toEqual([
      {
        registration_phone: '0912345678',
        registration_mail: '',
        vat_info: null,
        package: { subServiceId: 3903, prePaid: 12 },
        new_payment,
      },
    ]);
    expect(host.params(message)[0].data).toEqual(payload);
    await result(host, word);
    await result(host, word);
    expect(api.named('get_order_code').map(({ data }) => data)).toEqual([{ order_id_payment: 'O1' }]);
    expect(dialogText()).toMatch(/Đơn hàng hoàn tất!.*0912345678.*1900 0000.*DH1.*600\.000đ/);
    await tap('Theo dõi đơn hàng');
    await result(host, word);
    expect([address(), dialogText()]).toEqual([`${BUY}/history`, '']);
    await open('package');
    expect(screen.getByLabelText(PHONE).value).toBe('0900000001');
  });

  test('the success sheet has the e-mail and a code to copy, and closing it leads to history', async () => {
    const { host } = await open('package?email=mau@example.com');
    await tap('Xác nhận');
    await result(host);
    expect([dialogText(), screen.queryByLabelText('Sao chép DH1')]).toEqual([
      expect.stringContaining('mau@example.com'),
      expect.anything(),
    ]);
    await tap('Đóng');
    expect(address()).toBe(`${BUY}/history`);
  });

  test('a link’s e-mail without an @ is dropped, and an empty price list offers no Confirm', async () => {
    await open('package?email=null');
    expect(screen.getByLabelText(EMAIL).value).toBe('');
    await open('package', { get_list_sa_services: ok([]) });
    expect([screen.queryByText('Hiện chưa có gói dịch vụ nào'), screen.queryByText('Xác nhận')]).toEqual([
      expect.anything(),
      null,
    ]);
  });

  test('a bad form shows its errors, keeps what was typed and orders nothing', async () => {
    const { api } = await open('package');
    await type(PHONE, '');
    await type(EMAIL, 'mau@');
    await tap('Xác nhận');
    expect(screen.getAllByRole('alert').map((alert) => alert.textContent)).toEqual([
      'Vui lòng nhập số điện thoại',
      'Email chưa đúng định dạng',
    ]);
    expect([
      api.named('create_sa_order'),
      screen.getByLabelText(EMAIL).value,
      confirmButton().disabled,
    ]).toEqual([[], 'mau@', false]);
  });

  test('three quick taps make one order, and Confirm stays locked through the payment', async () => {
    const { api } = await open('package');
    for (let taps = 0; taps < 3; taps++) fireEvent.click(confirmButton());
    await pass();
    expect([api.named('create_sa_order').length, confirmButton().disabled]).toEqual([1, true]);
  });

  test.each([
    ['a timeout', silence],
    ['a server fault', httpError(500)],
  ])('after %s it is not replayed, and the customer’s retry reuses its key', async (_, fault) => {
    const { api, host } = await open('package', { create_sa_order: inTurn(fault, fault, ok(payload)) });
    await tap('Xác nhận');
    await pass(120_000);
    expect(api.named('create_sa_order')).toHaveLength(1);
    await tap('Thử lại');
    await pass(60_000);
    await tap('Đóng');
    await tap('Xác nhận');
    const keys = api.named('create_sa_order').map(({ headers }) => headers['Idempotency-Key']);
    expect([keys, host.named('backToHome')]).toEqual([Array(3).fill(keys[0]), []]);
    expect(keys[0]).toHaveLength(36);
  });

  test('after a token refusal it is replayed under the same key', async () => {
    const { api } = await open('package', {
      create_sa_order: inTurn(httpError(401, { status: 1001 }), ok(payload)),
    });
    await tap('Xác nhận');
    const [first, second] = api.named('create_sa_order');
    expect(second.headers['Idempotency-Key']).toBe(first.headers['Idempotency-Key']);
  });

  test.each([
    [refused('Gói đã đổi giá'), 'Gói đã đổi giá', 'Đã hiểu'],
    [
      refused('', { reason: 'PHONE_IN_USE' }),
      /kích hoạt tài khoản.*0900000001.*KHÔNG ĐƯỢC HOÀN TIỀN/,
      'Đổi số điện thoại',
    ],
  ])('a refusal resets the phone and the package, and reloads the list', async (answer, text, button) => {
    const { api } = await open('package', { create_sa_order: answer });
    await choosePackage(/Gói 1 /);
    await tap('Xác nhận');
    expect(dialogText()).toMatch(text);
    await tap(button);
    expect([
      screen.getByLabelText(PHONE).value,
      packageName(),
      api.named('get_list_sa_services').length,
    ]).toEqual(['', 'Gói 5 thiết bị', 2]);
  });

  test('the price is shown exactly, never rounded', async () => {
    await open('package', { get_list_sa_services: ok([packageOf(3950, 10)]) });
    expect(screen.getByRole('contentinfo').textContent).toContain('300.000đ');
  });

  test('it says where the account is sent and what Confirm accepts, and lists every package', async () => {
    await open('package');
    expect(screen.getByRole('main').textContent).toMatch(
      /địa chỉ email đăng ký Safe Go.*ấn vào nút Xác nhận, bạn đã đồng ý với các Điều khoản của Telco/,
    );
    await tap(/^Gói dịch vụ:/);
    expect(dialogText()).toMatch(/^Safe GoGói 1 .*Gói 5 .*Gói 10 /);
  });

  test('the terms open from the consent line', async () => {
    await open('package');
    await tap('Điều khoản');
    expect(dialogText()).toContain('Safe Go do Telco cung cấp');
  });
});
