import { describe, expect, test } from 'vitest';
import { ok, refused } from '../../support/fake-api';
import { dialogText, pass, tap } from '../../support/open-page';
import { choosePackage, confirmButton, pageText, result } from './package-form';
import { current, open, past, subscription } from './samples';

describe('a renewal or a change', () => {
  const RENEWAL = 'package-v2?status=renewal&objID=11';
  const CHANGE = 'package-v2?status=upgrade&objID=11';
  const held = (changes) => ok({ status_name: 'UPGRADE', data: { ...current, ...changes } });

  test('names the contract, the present package and both expiries, also from a link', async () => {
    await open(CHANGE);
    expect(pageText()).toMatch(/Hạn mới05\/06\/2030.*Thay đổi gói.*HD011.*Gói 10 thiết bị.*05\/03\/2030/);
    await choosePackage(/Gói 5 /);
    expect(pageText()).toContain('Hạn mới01/04/2030');
  });

  test('warns of the time that was bought elsewhere while the form stood open', async () => {
    const { api } = await open(CHANGE);
    await choosePackage(/Gói 5 /);
    api.answers.check_contract = held({ ToDate: '05/03/2031 00:00', Revision: 'r2' });
    await tap('Xác nhận');
    await tap('Vẫn mua thêm');
    expect(dialogText()).toContain('14 tháng 1 ngày');
    await tap('Tiếp tục');
    expect(api.named('create_order').map(({ data }) => data.revision)).toEqual(['r2']);
  });

  test('asks again if that happens while the warning shows', async () => {
    const { api } = await open(CHANGE);
    await choosePackage(/Gói 5 /);
    await tap('Xác nhận');
    api.answers.check_contract = held({ ToDate: '05/03/2031 00:00' });
    await tap('Tiếp tục');
    expect([dialogText(), api.named('create_order')]).toEqual([expect.stringContaining('05/03/2031'), []]);
  });

  test('orders nothing for a package that was changed elsewhere, and shows the new one', async () => {
    const { api } = await open(RENEWAL);
    api.answers.check_contract = held({ SubServiceId: 3901, PackageName: 'Gói 1 thiết bị' });
    await tap('Xác nhận');
    expect(dialogText()).toContain('vừa thay đổi');
    await tap('Đã hiểu');
    expect([pageText(), api.named('create_order')]).toEqual([
      expect.stringContaining('Gói đang dùngGói 1 '),
      [],
    ]);
  });

  test('asks first within a day of the last payment, and says what it did once paid', async () => {
    const order_history = ok([past({ paymentStatus: 'SUCCESS', dateTime: '31/12/2029 20:00' })]);
    const { api, host } = await open(RENEWAL, { order_history });
    await tap('Xác nhận');
    expect(dialogText()).toMatch(/vừa được thanh toán.*31\/12\/2029 20:00.*05\/03\/2030/);
    await tap('Không mua thêm');
    expect([api.named('create_order'), confirmButton().disabled]).toEqual([[], false]);
    await tap('Xác nhận');
    await tap('Vẫn mua thêm');
    await result(host);
    expect(dialogText()).toContain('0900000021 đã được gia hạn');
  });
});

describe('while another device’s payment is with its gateway', () => {
  const get_info = ok({ phone: '0900000001', capabilities: ['order_state'] });
  const order_history = ok([past({ paymentStatus: 'PENDING', state: 'PROCESSING', order_id_payment: 'O9' })]);

  test('the detail says so instead of "not registered", and then shows the subscription', async () => {
    const { api } = await open('info-detail', { get_info, order_history, detail: refused('Chưa đăng ký') });
    await pass(100);
    expect([dialogText(), pageText()]).toEqual(['', expect.stringContaining('DH1 đang được thanh toán')]);
    Object.assign(api.answers, { order_history: ok([]), detail: subscription() });
    await pass(10_000);
    expect([dialogText(), pageText()]).toEqual(['', expect.stringMatching(/^(?!.*DH1).*HD011/)]);
  });

  test('the form says so, and Confirm asks first', async () => {
    const { api } = await open('package-v2?status=renewal&objID=11', { get_info, order_history });
    await pass(100);
    expect(pageText()).toContain('DH1 đang được thanh toán');
    await tap('Xác nhận');
    await tap('Chờ kết quả');
    expect(api.named('create_order')).toEqual([]);
  });
});
