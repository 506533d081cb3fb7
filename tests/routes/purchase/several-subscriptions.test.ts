import { screen } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { ok, refused } from '../../support/fake-api';
import { address, BUY, dialogText, pass, tap } from '../../support/open-page';
import { pageText } from './package-form';
import { contracts, open, subscription } from './samples';

const held = (objectId, phone, more = {}) => ({
  ...subscription().detail.serviceInfo,
  objectId,
  contractNo: `HD0${objectId}`,
  phone,
  ...more,
});
const subscriptions = [
  held(11, '0900000021'),
  held(12, '0900000022', { status: 4 }),
  held(13, '0900000023', { isValid: false }),
];

function detail({ data: { objId = 11 } }) {
  const serviceInfo = subscriptions.find(({ objectId }) => objectId === objId);
  return serviceInfo
    ? ok({ registerInfo: serviceInfo, serviceInfo, subscriptions })
    : refused('Không tìm thấy');
}

test('each can be chosen and managed, and back returns to the chosen one', async () => {
  const { api, host } = await open('info-detail', { detail });
  expect(screen.getAllByRole('radio')).toHaveLength(2);
  await tap(/0900000022/, 'radio');
  expect(pageText()).toContain('Số hợp đồngHD012');
  await tap('Gia hạn gói');
  expect(api.named('check_contract')[0].data).toEqual({ ObjId: 12 });
  host.back();
  await pass(50);
  expect(address()).toBe(`${BUY}/info-detail-v2?objID=12`);
});

test('a link to a contract without one shows the main one, not "not registered"', async () => {
  await open('info-detail?objID=99', { detail });
  expect([dialogText(), pageText()]).toEqual(['', expect.stringContaining('Số hợp đồngHD011')]);
});

test('the list of contracts says which have a package', async () => {
  await open('package-buy-more', {
    get_list_contracts: ok([
      { ...contracts[0], PackageName: 'Safe Go 5', PackagePhone: '0900000021' },
      contracts[1],
    ]),
  });
  expect(
    screen
      .getAllByRole('radio')
      .map((row) => row.textContent.includes('Đã có gói Safe Go 5 cho số 0900000021')),
  ).toEqual([true, false]);
});
