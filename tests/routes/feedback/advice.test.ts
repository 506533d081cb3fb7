import { screen } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { httpError, ok, refused } from '../../support/fake-api';
import { dialogText, openPage, tap, type } from '../../support/open-page';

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
