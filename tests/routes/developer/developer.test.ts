import { fireEvent, screen } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { catalogue } from '../../../src/contract/bridge/catalogue';
import { address, BUY, dialogText, openPage, pass, tap, type } from '../../support/open-page';

const open = () => openPage({ path: '/test' });
const openParts = () => open().then(() => tap(/^Hộp thoại, ô nhập/));
const choose = async (value) => {
  fireEvent.change(screen.getByLabelText('Thông điệp'), { target: { value } });
  await pass();
};
const post = async () => {
  fireEvent.click(screen.getByText('Gửi thông điệp'));
  await pass();
};
const valueOf = (label) => screen.getByText(label).nextElementSibling.textContent;

test('sends every message of the catalogue, with parameters that fit it', async () => {
  const { host } = await open();
  for (const { type: name, params } of catalogue) {
    await choose(name);
    await post();
    expect(host.sent.at(-1).type).toBe(name);
    const sent = host.params(name).at(-1);
    expect(params?.create(sent) ?? {}).toEqual(sent);
  }
});

test('sends the parameters as edited, shows the reply, and refuses what is not JSON', async () => {
  const { host } = await open();
  host.replies.checkApp = () => ({ installed: 1 });
  await choose('checkApp');
  await type('Tham số', '{"app":');
  expect(screen.getByText('Gửi thông điệp').disabled).toBe(true);
  await type('Tham số', '{"app": "ví"}');
  await post();
  expect(host.params('checkApp')).toEqual([{ app: 'ví' }]);
  expect(document.querySelector('pre').textContent).toContain('"installed": true');
});

test('opens chat, and auto-pay by its service', async () => {
  const { host } = await open();
  for (const title of ['Trò chuyện', /cho Safe Go/, /cho dịch vụ khác/]) await tap(title);
  expect(host.params('callScreen').map(({ dataAction }) => dataAction)).toEqual([
    'CHAT',
    'AUTOPAY_DETAIL',
    'AUTOPAY_MANAGE',
  ]);
});

test('shows the note, copy and self-closing dialogs', async () => {
  await openParts();
  await tap('Nhập ghi chú');
  await type('Ghi chú', ' gọi lại sau ');
  await tap('Xác nhận');
  expect(dialogText()).toContain('Ghi chú vừa nhập: gọi lại sau');
  await tap('Đã hiểu');
  await tap('Sao chép một mã');
  expect(dialogText()).toContain('MAU-0001');
  await tap('Huỷ');
  await tap('Thông báo tự đóng');
  expect(dialogText()).toContain('tự đóng');
  await pass(800);
  expect(dialogText()).toBe('');
});

test('rounds a price and sanitises a comment as they are typed', async () => {
  await openParts();
  await type('Giá', '150000');
  await type('Bình luận', 'Tốt <b> 👍, 10đ');
  expect(['Giá làm tròn', 'Bỏ ký hiệu', 'Chỉ giữ chữ và số'].map(valueOf)).toEqual([
    '149.000đ',
    'Tốt b , 10đ',
    'Tốt b  10đ',
  ]);
});

test("changes the header's colour and picture, and has the video entry", async () => {
  await openParts();
  const { style } = document.querySelector('header');
  await tap('Màu riêng', 'radio');
  expect(style.backgroundColor).toBe('rgb(17, 114, 63)');
  await tap('Ảnh nền', 'radio');
  expect(style.backgroundImage).toContain('data:image/svg+xml');
  await tap('Tùy chọn');
  await tap('Lịch sử');
  expect(address()).toBe(`${BUY}/history`);
});
