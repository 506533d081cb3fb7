import { screen } from '@testing-library/preact';
import { describe, expect, test } from 'vitest';
import { httpError, ok, refused } from '../../support/fake-api';
import { address, BUY, dialogText, tap } from '../../support/open-page';
import { pageText, PHONE } from './package-form';
import { contracts, current, open, subscription } from './samples';

const own = (changes = {}) => ok({ ...subscription(changes).detail, registerInfo: { phone: '0900000001' } });
const PRICE = 'Chỉ từ10.000đ/thángGói 1 thiết bị';

test.each([
  ['a newcomer', { detail: refused('Chưa đăng ký') }, PRICE, false],
  ['a subscriber', { detail: own() }, 'Gói của Quý kháchGói 10 thiết bịHết hạn 05/03/2030', false],
  ['one who waits for activation', { detail: own({ status: 1, statusLabel: 'Chờ' }) }, 'thiết bịChờ', false],
  ['one who is due', { detail: own({ status: 3 }) }, 'Hết hạn 05/03/2030', true],
  ['one who is overdue', { detail: own({ status: 4 }) }, 'Đã hết hạn 05/03/2030', true],
  ['one whose contract has ended', { detail: own({ status: 4, isValid: false }) }, PRICE, false],
  ['the giver of a gift', {}, 'Gói của 0900000021', false],
  ['anyone, when the detail fails,', { detail: httpError(500) }, PRICE, false],
  [
    'anyone, when both fail,',
    { detail: httpError(500), get_list_sa_services: httpError(500) },
    'Xem giá',
    false,
  ],
])('home tells %s where they stand', async (_who, answers, words, isDue) => {
  await open('home', answers);
  expect([pageText(), screen.queryByText('Gia hạn') !== null, dialogText()]).toEqual([
    expect.stringContaining(words),
    isDue,
    '',
  ]);
});

test('an app that is too old for the detail is shown the price, and never makes that call', async () => {
  const { api } = await open('home', {}, '7.0.0');
  expect([pageText(), api.named('detail')]).toEqual([expect.stringContaining(PRICE), []]);
});

test('the form that follows asks for neither the prices nor the subscription again', async () => {
  const { api } = await open('home', { get_list_contracts: ok([]), detail: refused('Chưa đăng ký') });
  await tap('Đăng ký ngay');
  expect(screen.getByLabelText<HTMLInputElement>(PHONE).value).toBe('0900000001');
  expect(['get_list_sa_services', 'detail'].map((name) => api.named(name).length)).toEqual([1, 1]);
});

test('"Gia hạn" renews the subscription that is due, even if it is not the main one, and back returns home', async () => {
  const { serviceInfo, registerInfo } = own().detail;
  const due = { ...serviceInfo, objectId: 12, status: 3, phone: '0900000022' };
  const subscriptions = [{ ...serviceInfo, ...registerInfo }, due];
  await open('home-v2', { detail: ok({ serviceInfo, registerInfo, subscriptions }) });
  expect(pageText()).toContain('Gói của 0900000022');
  await tap('Gia hạn');
  expect(address()).toMatch(/package-v2\?status=renewal.*objID=12/);
  await tap('Quay lại');
  expect(address()).toBe(`${BUY}/home-v2`);
});

describe('from home-v2, someone who has bought a gift', () => {
  const gift = { ...contracts[0], PackageName: current.PackageName, PackagePhone: current.PhoneNumber };

  test('buys for their own phone', async () => {
    const { api } = await open('home-v2', { get_list_contracts: ok([gift]) });
    await tap('Đăng ký ngay');
    await tap('Xác nhận');
    expect(api.named('create_sa_order')[0].data.registration_phone).toBe('0900000001');
  });

  test('buys on their free contract, if they have one', async () => {
    const { api } = await open('home-v2', { get_list_contracts: ok([gift, contracts[1]]) });
    await tap('Đăng ký ngay');
    expect(api.named('check_contract')[0].data).toEqual({ ObjId: 12 });
  });

  test('gets there from the gift’s form, where the API does not say whose a package is', async () => {
    await open('home-v2');
    await tap('Đăng ký ngay');
    await tap('Mua gói mới cho số khác');
    expect([address(), screen.getByLabelText<HTMLInputElement>(PHONE).value]).toEqual([
      `${BUY}/package-v2`,
      '0900000001',
    ]);
  });
});
