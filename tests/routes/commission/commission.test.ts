import { screen } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { inTurn, ok, refused, unreachable } from '../../support/fake-api';
import { dialogText, openPage, tap } from '../../support/open-page';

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
