import { screen } from '@testing-library/preact';
import { expect, test, vi } from 'vitest';
import { EMAIL, result } from '../routes/purchase/package-form';
import { open } from '../routes/purchase/samples';
import { ok, refused, unreachable } from '../support/fake-api';
import { BUY, dialogText, openPage, pass, tap, type } from '../support/open-page';

const LOST = 'Mất kết nối Internet';
const setOnline = (online) => vi.spyOn(navigator, 'onLine', 'get').mockReturnValue(online);
const reconnect = () => dispatchEvent(new Event('online'));
const comeBack = () => document.dispatchEvent(new Event('visibilitychange'));

test('a payment whose result cannot be checked offline blames the connection, until the server answers', async () => {
  const { host, api } = await open('package', { get_order_code: unreachable });
  await type(EMAIL, 'mau@example.com');
  await tap('Xác nhận');
  setOnline(false);
  await result(host);
  expect(dialogText()).toMatch(new RegExp(`${LOST}.*không thanh toán lại`));
  setOnline(true);
  await pass(3_000);
  expect(dialogText()).toContain(LOST);
  api.answers.get_order_code = ok({ payment_status: 'SUCCESS', orderCode: 'DH1' });
  await pass(3_000);
  expect(dialogText()).toContain('Đơn hàng hoàn tất');
});

test.each([
  ['the network returns', reconnect, false],
  ['the network returns after Đóng', reconnect, true],
  ['the page is shown again after Đóng', comeBack, true],
])('a visit offline is not called signed out, and goes on when %s', async (_name, mend, close) => {
  setOnline(false);
  const answers = { auth: unreachable, get_list: ok({ items: [] }) };
  const { api } = await openPage({ path: '/santa/history', answers });
  if (close) await tap('Đóng');
  expect(document.body.textContent).toContain(LOST);
  expect(document.body.textContent).not.toContain('đăng nhập');
  setOnline(true);
  api.answers.auth = api.tokens;
  mend();
  await pass();
  expect([document.body.textContent.includes(LOST), api.named('get_list').length]).toEqual([false, 1]);
});

test('home keeps its introduction behind the message', async () => {
  await openPage({ path: `${BUY}/home`, answers: { auth: unreachable } });
  expect([screen.queryByText('Đăng ký ngay'), dialogText()]).toEqual([
    expect.anything(),
    expect.stringContaining('Thử lại'),
  ]);
});

test('a sign-in that was refused waits for the customer', async () => {
  const { api } = await openPage({ answers: { auth: refused('Tài khoản bị khóa') } });
  reconnect();
  comeBack();
  await pass();
  expect([api.named('auth').length, dialogText()]).toEqual([1, expect.stringContaining('bị khóa')]);
});
