import { fireEvent, screen } from '@testing-library/preact';
import { describe, expect, test, vi } from 'vitest';
import { ok } from '../support/fake-api';
import { BUY, dialogText, front, openPage, pass, tap, type } from '../support/open-page';

const open = ({ path = `${BUY}/history` } = {}) =>
  openPage({ path, answers: { order_history: ok([]), home: ok({ register: 1, survey: 1 }) } });

describe('dialogs', () => {
  const dialogs = async () => ({
    ...(await open()),
    ...(await import('../../src/ui/dialogs')),
    ...(await import('../../src/shell/dialog-forms')),
  });

  test.each([
    ['Xác nhận', true],
    ['Huỷ', false],
  ])('%s answers %s, and a tap outside nothing', async (button, answer) => {
    const result = (await dialogs()).confirm({ message: '<b>chữ</b>' });
    await pass();
    fireEvent.click(document.querySelector('.overlay'));
    await pass();
    expect(dialogText()).toBe('Thông báo<b>chữ</b>HuỷXác nhận');
    await tap(button);
    expect(await result).toBe(answer);
  });

  test('`false` hides a button, and the X takes its place', async () => {
    const result = (await dialogs()).confirm({ message: 'Mẫu', cancel: false });
    await pass();
    expect(front().queryByText('Huỷ')).toBeNull();
    await tap('Tắt thông báo');
    expect(await result).toBe(false);
  });

  test('a note is required, and is the answer', async () => {
    const result = (await dialogs()).askNote({ label: 'Lý do' });
    await pass();
    await type('Lý do', '  ');
    expect(front().getByText('Xác nhận').disabled).toBe(true);
    await type('Lý do', 'Sai giờ');
    await tap('Xác nhận');
    expect(await result).toBe('Sai giờ');
  });

  test.each([
    ['DH1', 'DH1'],
    ['-', ''],
  ])('a tap on %j copies %j, and says so for 2 s', async (value, copied) => {
    const setData = vi.fn();
    document.execCommand = () =>
      document.dispatchEvent(Object.assign(new Event('copy'), { clipboardData: { setData } }));
    void (await dialogs()).showCopyable(value, {});
    await pass();
    await tap(`Sao chép ${value}`);
    await pass(1999);
    expect([setData.mock.calls, screen.getByText('Đã copy thành công')]).toEqual([
      [['text/plain', copied]],
      expect.anything(),
    ]);
    await pass(1);
    expect(screen.queryByText('Đã copy thành công')).toBeNull();
  });

  test('a toast closes after 1000 ms', async () => {
    await open();
    (await import('../../src/ui/toast')).showToast('Đã thêm');
    await pass(999);
    expect(screen.queryByText('Đã thêm')).toBeTruthy();
    await pass(1);
    expect(screen.queryByText('Đã thêm')).toBeNull();
  });

  test('a notification closes after 800 ms', async () => {
    void (await dialogs()).flash({ message: 'Đã lưu' });
    await pass();
    await pass(799);
    expect(dialogText()).toContain('Đã lưu');
    await pass(1);
    expect(dialogText()).toBe('');
  });

  test('Tab and Escape still reach a sheet that has lost the focus', async () => {
    await open({ path: `${BUY}/home` });
    await tap('Xem chi tiết');
    fireEvent.keyDown(document.body, { key: 'Tab' });
    expect(document.activeElement.getAttribute('aria-label')).toBe('Đóng');
    fireEvent.keyDown(document.body, { key: 'Escape' });
    await pass();
    expect(dialogText()).toBe('');
  });

  test('a sheet locks the page, keeps the focus, and is all that back closes', async () => {
    const { host } = await open({ path: `${BUY}/home` });
    screen.getByText('Xem chi tiết').focus();
    await tap('Xem chi tiết');
    expect([document.body.style.overflow, document.getElementById('app').hasAttribute('inert')]).toEqual([
      'hidden',
      true,
    ]);
    fireEvent.keyDown(document.querySelector('.sheet-body'), { key: 'Tab' });
    expect(document.activeElement.getAttribute('aria-label')).toBe('Đóng');
    host.back();
    await pass();
    expect([dialogText(), host.named('backToHome'), document.activeElement.textContent]).toEqual([
      '',
      [],
      'Xem chi tiết',
    ]);
    host.back();
    expect(host.named('backToHome')).toHaveLength(1);
  });
});
