import { fireEvent, screen } from '@testing-library/preact';
import { describe, expect, test } from 'vitest';
import { httpError, inTurn, ok, refused, silence } from '../../support/fake-api';
import { address, BUY, dialogText, pass, tap, type } from '../../support/open-page';
import { current, open, packageOf, payload } from './samples';

import { choosePackage, confirmButton, EMAIL, packageName, PHONE, result } from './package-form';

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
    [refused('', { reason: 'PHONE_IN_USE' }), 'Thông báo kích hoạt tài khoản', 'Đổi số điện thoại'],
  ])('a refusal resets the phone and the package, and reloads the list', async (answer, text, button) => {
    const { api } = await open('package', { create_sa_order: answer });
    await choosePackage(/Gói 1 /);
    await tap('Xác nhận');
    expect(dialogText()).toContain(text);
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

  test('the terms open from the consent line', async () => {
    await open('package');
    await tap('Điều khoản');
    expect(dialogText()).toContain('Safe Go do Telco cung cấp');
  });
});

const UPGRADE = 'package-v2?status=upgrade&objID=11&phone=0900000001&SubServiceId=3904';

describe('on a contract', () => {
  test('a checked contract shows its block, and is ordered with no warning', async () => {
    const { api } = await open('package-buy-more', {
      check_contract: ok({ status_name: 'BUY_MORE', data: current }),
    });
    await tap(/HD011/, 'radio');
    expect([screen.getByText('Thông tin hợp đồng'), screen.queryByRole('checkbox')]).toEqual([
      expect.anything(),
      null,
    ]);
    await tap('Xác nhận');
    expect(api.named('create_order')[0].data).toMatchObject({ objId: 11, order_type: 1, vat_info: null });
    expect(api.named('check_phone_nb')).toEqual([]);
  });

  test.each([
    [{ status: 3 }, undefined, 1, '0912345678', 'mau@example.com'],
    [refused('Số đang dùng'), 'Đã hiểu', 0, '', 'mau@example.com'],
    [refused('Hợp đồng đã chấm dứt'), 'Đăng ký mới', 0, '0900000001', ''],
  ])(
    'opened by a link, the phone is checked first: %j',
    async (check_phone_nb, button, orders, phone, email) => {
      const { api } = await open('package?status=new&objID=11&phone=0912345678&email=mau@example.com', {
        check_phone_nb,
      });
      await tap('Xác nhận');
      if (button) await tap(button);
      expect([
        api.named('create_order').length,
        screen.getByLabelText(PHONE).value,
        screen.getByLabelText(EMAIL).value,
      ]).toEqual([orders, phone, email]);
    },
  );

  test('an upgrade opened by a link is checked again, locks the subscription’s contact, and warns', async () => {
    const { api } = await open(UPGRADE);
    expect([
      packageName(),
      screen.getByLabelText(PHONE).value,
      screen.getByLabelText(EMAIL).disabled,
    ]).toEqual(['Gói 10 thiết bị', '0900000021', true]);
    await choosePackage(/Gói 5 /);
    await tap('Xác nhận');
    expect([dialogText(), confirmButton().disabled]).toEqual([
      expect.stringMatching(/Gói 10 thiết bị.*05\/03\/2030.*2 tháng 2 ngày.*KHÔNG ĐƯỢC HOÀN TIỀN/),
      true,
    ]);
    await tap('Đóng');
    expect([api.named('create_order'), confirmButton().disabled]).toEqual([[], false]);
    await tap('Xác nhận');
    await tap('Tiếp tục');
    expect(api.named('create_order')[0].data).toMatchObject({
      order_type: 2,
      registration_phone: '0900000021',
      registration_mail: 'goi@example.com',
    });
  });

  test('an unreadable expiry still warns, with no NaN', async () => {
    await open(UPGRADE, {
      check_contract: ok({ status_name: 'UPGRADE', data: { ...current, ToDate: '?' } }),
    });
    await choosePackage(/Gói 5 /);
    await tap('Xác nhận');
    expect(dialogText()).toMatch(/^(?!.*NaN).*KHÔNG ĐƯỢC BẢO LƯU/);
  });

  test('a renewal locks the package, and an id sent as text is the same package', async () => {
    const { api } = await open('package-v2?status=renewal&objID=11');
    expect(screen.getByLabelText(/^Gói dịch vụ:/).disabled).toBe(true);
    await tap('Xác nhận');
    expect(api.named('create_order')[0].data).toMatchObject({
      order_type: 3,
      package: { subServiceId: 3904 },
    });
  });

  test('a withdrawn package cannot be renewed, and a change is offered', async () => {
    await open('package-v2?status=renewal&objID=11', { get_list_services: ok([packageOf(3903, 5)]) });
    expect(screen.getByText('Gói hiện tại đã ngừng cung cấp')).toBeTruthy();
    await tap('Thay đổi gói');
    await tap('Xác nhận');
    expect(dialogText()).toContain('Thông báo tài khoản');
  });

  test('an upgrade whose check fails offers no Confirm', async () => {
    await open(UPGRADE, { check_contract: ok({ status_name: 'NOT_ACTIVATED', data: current }) });
    expect([dialogText(), screen.queryByText('Xác nhận')]).toEqual([
      expect.stringContaining('chưa kích hoạt'),
      null,
    ]);
  });
});
