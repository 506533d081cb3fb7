import { screen } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { httpError, ok, refused } from '../../support/fake-api';
import { BUY, dialogText, openPage, tap, type } from '../../support/open-page';

const KEPT = { fullname: 'Khách Mẫu', phone: '0900000001', email: '' };
const pageText = () => screen.getByRole('main', { hidden: true }).textContent;
const open = (register, get_registration, more = {}) =>
  openPage({
    path: '/telco/safe-go/form',
    answers: { home: ok({ register, survey: 0 }), get_registration, ...more },
  });

test.each([
  ['has the request', ok(KEPT), /đã được ghi nhận.*0900000001/],
  ['has none', ok(null), /^(?!.*ghi nhận).*1900 0000/],
  ['cannot say', httpError(404), /^(?!.*ghi nhận).*1900 0000/],
])('a closed form, where the server %s', async (_, answer, text) => {
  await open(0, answer);
  expect(pageText()).toMatch(text);
});

test.each([
  ['these details', KEPT, '', true],
  [
    'another device’s',
    { ...KEPT, phone: '0900000002' },
    '0900000002, nên thông tin vừa nhập chưa được ghi nhận',
    false,
  ],
  ['none', null, 'Để được tư vấn', false],
])('"already recorded" from an API that keeps %s', async (_, kept, told, thanked) => {
  await open(1, ok(kept), { register: refused('Đã có', { reason: 'ALREADY_RECORDED' }) });
  await type('Họ tên khách hàng', KEPT.fullname);
  await tap('Gửi đăng ký');
  expect([dialogText(), pageText().includes('Xin cảm ơn')]).toEqual([expect.stringContaining(told), thanked]);
});

test('the number that was sent is shown, and can be corrected or left as it is', async () => {
  let kept = KEPT;
  const { api } = await open(0, () => ok(kept), { register: ({ data }) => ok((kept = data)) });
  await tap('Sửa thông tin');
  await type('Số điện thoại', '0900000003');
  await tap('Huỷ');
  expect([pageText(), api.named('register')]).toEqual([expect.stringContaining(KEPT.phone), []]);
  await tap('Sửa thông tin');
  await type('Số điện thoại', '0900000002');
  await tap('Gửi lại');
  expect(kept).toEqual({ ...KEPT, phone: '0900000002' });
  expect(pageText()).toMatch(/đã được ghi nhận.*0900000002/);
});

test('where the API cannot say what it holds, the page remembers the number and names the hotline', async () => {
  await open(1, httpError(404), { register: ok(null) });
  await type('Họ tên khách hàng', KEPT.fullname);
  await type('Số điện thoại', '0900000002');
  await tap('Gửi đăng ký');
  const shown = /đã được ghi nhận.*0900000002.*Để sửa thông tin.*1900 0000/;
  expect(pageText()).toMatch(shown);
  await open(0, httpError(404));
  expect(pageText()).toMatch(shown);
});

test('home names the number that was sent, and leads to its correction', async () => {
  await openPage({
    path: `${BUY}/home`,
    answers: { home: ok({ register: 0, survey: 0 }), get_registration: ok(KEPT) },
  });
  await tap('Đăng ký nhận tư vấn');
  expect(dialogText()).toContain(KEPT.phone);
  await tap('Xem lại');
  expect(pageText()).toMatch(/0900000001.*Sửa thông tin/);
});
