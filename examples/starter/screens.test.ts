import { ok, openPage, screen, tap, type } from 'telco-webview/testing';
import { expect, test } from 'vitest';

const answers = { get_info: ok({ fullname: 'Khách Mẫu', phone: '0900000001' }) };

test('it shows who is signed in, and gives their message to the app', async () => {
  const { host } = await openPage({ path: '/starter', answers });
  expect(screen.getByText('Khách Mẫu')).toBeTruthy();

  await tap('Chia sẻ');
  expect(host.params('shareContent')).toEqual([]);

  await type(/Lời nhắn/, 'Chào bạn');
  await tap('Chia sẻ');
  expect(host.params('shareContent')).toEqual([{ content: 'Chào bạn' }]);
});
