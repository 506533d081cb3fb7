import { screen } from '@testing-library/preact';
import { describe, expect, test } from 'vitest';
import { ok, refused } from '../../support/fake-api';
import { dialogText, tap } from '../../support/open-page';
import { choosePackage, confirmButton, EMAIL, packageName, pageText, PHONE } from './package-form';
import { current, open, packageOf } from './samples';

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
    expect([api.named('check_phone_nb'), api.named('get_list_services')[0].data]).toEqual([
      [],
      { ObjId: 11 },
    ]);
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
      expect(api.named('check_phone_nb')[0].data).toEqual({ phoneNb: '0912345678' });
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
    expect([packageName(), screen.queryAllByRole('textbox')]).toEqual(['Gói 10 thiết bị', []]);
    expect(pageText()).toContain('Số điện thoại0900000021Emailgoi@example.com');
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

  test('the warning names the contract, and a refused upgrade keeps the phone and returns to the current package', async () => {
    await open('package-buy-more', { create_order: refused('Chưa đổi được') });
    await tap(/HD011/, 'radio');
    await choosePackage(/Gói 5 /);
    await tap('Xác nhận');
    expect(dialogText()).toContain('Số hợp đồngHD011');
    await tap('Tiếp tục');
    await tap('Đã hiểu');
    expect([pageText(), packageName()]).toEqual([expect.stringContaining('0900000021'), 'Gói 10 thiết bị']);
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

  test('a link that names no contract opens a standalone purchase', async () => {
    const { api } = await open('package-v2?status=upgrade');
    await tap('Xác nhận');
    expect([api.named('create_sa_order').length, api.named('create_order')]).toEqual([1, []]);
  });

  test('an upgrade whose check fails offers no Confirm', async () => {
    await open(UPGRADE, { check_contract: ok({ status_name: 'NOT_ACTIVATED', data: current }) });
    expect([dialogText(), screen.queryByText('Xác nhận')]).toEqual([
      expect.stringContaining('chưa kích hoạt'),
      null,
    ]);
  });
});
