import { screen } from '@testing-library/preact';
import { describe, expect, test } from 'vitest';
import { ok, refused } from '../../support/fake-api';
import { address, BUY, dialogText, pass, tap, type } from '../../support/open-page';
import { contracts, current, open } from './samples';

describe('choosing a contract', () => {
  const rows = () => screen.queryAllByRole('radio').map((row) => row.textContent.slice(0, 10));

  test.each([
    [{ status_name: 'BUY_MORE' }, '/package?status=new&phone=0900000001&email=&objID=11', ''],
    [
      { status_name: 'RENEWAL', data: { SubServiceId: 3903 } },
      '/package?status=renewal&phone=0900000011&email=hd%40example.com&SubServiceId=3903&objID=11',
      '',
    ],
    [
      { status_name: 'NOT_ACTIVATED', data: current },
      '/package-buy-more',
      'Gói 10 thiết bị trên hợp đồng HD011 chưa kích hoạt',
    ],
    [{ status_name: 'OTHER', msg: 'Hợp đồng tạm ngưng' }, '/package-buy-more', 'Hợp đồng tạm ngưngĐã hiểu'],
  ])('a check of %j', async (check, path, notice) => {
    await open('package-buy-more', { check_contract: ok(check) });
    await tap(/HD011/, 'radio');
    expect([address(), dialogText()]).toEqual([BUY + path, expect.stringContaining(notice)]);
  });

  test('a refused check shows the server’s message, and stays', async () => {
    await open('package-buy-more', { check_contract: refused('Chưa tra được') });
    expect(screen.getByRole('radio', { checked: true }).textContent).toBe(
      'SHĐ: HD0111, Đường A, Phường B, Hà Nội',
    );
    await tap('Tiếp tục');
    expect([address(), dialogText()]).toEqual([`${BUY}/package-buy-more`, 'Thông báoChưa tra đượcĐã hiểu']);
  });

  test('v2 takes the list that an earlier screen has fetched, and a new contract drops what was passed', async () => {
    const { api } = await open('home-v2', { check_contract: ok({ status_name: 'BUY_MORE' }) });
    await tap('Đăng ký ngay');
    expect(screen.queryByText('Thông tin hợp đồng')).toBeTruthy();
    (await import('../../../src/shell/navigation')).navigate(`${BUY}/package-buy-more-v2`);
    const fetches = api.named('get_list_contracts').length;
    await pass();
    expect([rows(), api.named('get_list_contracts').length]).toEqual([['SHĐ: HD011', 'SHĐ: HD012'], fetches]);
    await tap('+ Tạo hợp đồng mới');
    expect([screen.queryByText('Thông tin hợp đồng'), screen.queryByRole('checkbox')]).toEqual([
      null,
      expect.anything(),
    ]);
  });

  test('the search filters by phone or ID, and an old ID is not read as a phone', async () => {
    const more = [13, 14].map((ObjId) => ({ ObjId, ObjContract: `HD0${ObjId}` }));
    await open('package-buy-more', { get_list_contracts: ok([...contracts, more[0]]) });
    expect(screen.queryByLabelText('Tìm hợp đồng')).toBeNull();
    await open('package-buy-more', { get_list_contracts: ok([...contracts, ...more]) });
    await type('Tìm hợp đồng', '+84 900 000 011');
    expect(rows()).toEqual(['SHĐ: HD011']);
    await type('Tìm hợp đồng', '841234567');
    expect(rows()).toEqual(['SHĐ: HD012']);
    await type('Tìm hợp đồng', '777');
    expect(screen.getByText('Không tìm thấy hợp đồng phù hợp.')).toBeTruthy();
  });

  test('v2 preselects objID, and a new contract leads to package-v2', async () => {
    await open('package-buy-more-v2?objID=12');
    expect(screen.getByRole('radio', { checked: true }).textContent).toContain('HD012');
    await tap('+ Tạo hợp đồng mới');
    expect(address()).toBe(`${BUY}/package-v2`);
  });

  test('with no contracts it says so, over the bottom button', async () => {
    await open('package-buy-more', { get_list_contracts: ok(null) });
    expect([screen.getByRole('main').textContent, screen.getByRole('contentinfo').textContent]).toEqual([
      expect.stringContaining('chưa có hợp đồng nào'),
      '+ Tạo hợp đồng mới',
    ]);
  });
});
