import { screen } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { inTurn, ok, refused, silence, unreachable } from '../../support/fake-api';
import { address, back, dialogText, openPage, tap } from '../../support/open-page';

test('the referrals show one error for both loads, and one tap repeats both', async () => {
  await openPage({
    path: '/commission?tab=referrals',
    answers: {
      get_code: inTurn(unreachable, ok({ referral_code: 'GT1', percent: 5 })),
      get_list: inTurn(unreachable, ok({ items: [] })),
    },
  });
  await tap('Đóng');
  await tap('Tải lại');
  expect(document.querySelector('main').textContent).toMatch(/GT1.*Chưa có đơn hàng nào/);
});

test.each([
  ['offers', 'get-afiliate-marketing-list', 'get-promotion-code-fr-afiliate-marketing'],
  ['vouchers', 'get-voucher-wallet-list', 'wallet/get-promotion-code-fr-wallet'],
])('the %s come from %s, and their codes from %s', async (tab, list, codePath) => {
  const take = codePath.split('/').pop();
  const { api } = await openPage({
    path: `/commission?tab=${tab}`,
    answers: {
      [list]: ok({ items: [{ id: 'a', title: 'Giảm 20%' }] }),
      [take]: inTurn(refused('Ưu đãi đã hết mã'), ok({ code: 'MAU1' })),
    },
  });
  await tap('Lấy mã');
  expect(dialogText()).toContain('Ưu đãi đã hết mã');
  await tap('Đã hiểu');
  await tap('Lấy mã');
  expect(screen.getByRole('button', { name: 'Sao chép MAU1' })).toBeTruthy();
  expect(api.named(take)[1]).toMatchObject({
    url: expect.stringContaining(`/api/shopping/v1/web/commission/${codePath}`),
    data: { id: 'a' },
  });
});

test.each([
  ['is still loading', silence],
  ['never names it', undefined],
])('a taken code is there after the offer and after a reload, while the list %s', async (_name, later) => {
  const list = ok({ items: [{ id: 'a', title: 'Giảm 20%', has_link: true }] });
  const page = (...lists) => ({
    path: '/commission?tab=offers',
    answers: {
      'get-afiliate-marketing-list': inTurn(...lists),
      'get-promotion-code-fr-afiliate-marketing': ok({ code: 'MAU1' }),
      'click-item-afiliate-marketing': ok({ link: '/user-guide' }),
    },
  });
  const { host } = await openPage(page(list, later ?? list));
  await tap('Lấy mã');
  await tap('Xem ưu đãi');
  expect(address()).toBe('/user-guide');
  await back(host);
  expect(screen.queryByRole('button', { name: 'Sao chép MAU1' })).toBeTruthy();
  await openPage(page(list));
  expect(screen.queryByRole('button', { name: 'Sao chép MAU1' })).toBeTruthy();
});
