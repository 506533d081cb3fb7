import { screen } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { inTurn, ok, refused, slowly, unreachable } from '../../support/fake-api';
import { address, dialogText, openPage, pass, tap, type } from '../../support/open-page';

const get_services = ok([{ id: 'wifi', title: 'Kiểm tra Wi-Fi' }]);
const slots = (...times) => ok([{ date: '06/01/2031', times }]);
const open = (answers) => openPage({ path: '/datlich', answers: { get_services, ...answers } });

async function choose(field, option) {
  await tap(new RegExp(`^${field}:`));
  await tap(option, 'radio');
}

async function bookAtEight(name, place) {
  await choose('Dịch vụ', 'Kiểm tra Wi-Fi');
  await choose('Ngày hẹn', 'Thứ Hai, 06/01/2031');
  await choose('Giờ hẹn', '08:00');
  await type('Họ và tên', name);
  await type('Địa chỉ', place);
  await tap('Đặt lịch');
}

test('a time that was taken meanwhile is told and withdrawn, and the rest of the form stays', async () => {
  const { api } = await open({
    get_slots: inTurn(slots('08:00', '10:00'), slots('10:00')),
    book: inTurn(refused('Khung giờ này không còn trống.'), ok({})),
    get_list: ok({ items: [] }),
  });
  await bookAtEight(' Khách  Mẫu ', 'Số 5,\nngõ 12');
  expect(dialogText()).toContain('không còn trống');
  await tap('Đã hiểu');
  expect(screen.getByRole('alert').textContent).toBe('Vui lòng chọn giờ hẹn');

  await choose('Giờ hẹn', '10:00');
  await tap('Đặt lịch');
  const [first, second] = api.named('book');
  expect(second.data).toMatchObject({ time: '10:00', fullname: 'Khách Mẫu', address: 'Số 5, ngõ 12' });
  expect(second.headers['Idempotency-Key']).not.toBe(first.headers['Idempotency-Key']);
  expect(address()).toBe('/lichsu');
});

test('a service with no free day says so, and cannot be booked', async () => {
  await open({ get_slots: ok([]) });
  await choose('Dịch vụ', 'Kiểm tra Wi-Fi');
  expect(screen.getByText(/đã kín lịch/)).toBeTruthy();
  expect(screen.getByRole('button', { name: 'Đặt lịch' }).disabled).toBe(true);
});

test('a draft whose service was withdrawn asks for another, without an error', async () => {
  sessionStorage.setItem(
    'draft_appointment',
    JSON.stringify({ value: { service_id: 'old', note: 'Gọi trước' } }),
  );
  const { api } = await open({});
  await tap('Đặt lịch');
  expect(screen.getAllByRole('alert')[0].textContent).toBe('Vui lòng chọn dịch vụ');
  expect([screen.getByLabelText('Ghi chú').value, api.named('get_slots')]).toEqual(['Gọi trước', []]);
});

test('with no service on offer, it leads to the contact page', async () => {
  await open({ get_services: ok([]) });
  await tap('Liên hệ hỗ trợ');
  expect(address()).toBe('/contact');
});

test('a booking that is answered after the customer has moved on is told, and does not pull them back', async () => {
  await open({
    get_slots: slots('08:00'),
    book: slowly(ok({})),
  });
  await bookAtEight('Khách Mẫu', 'Số 5');
  await tap('Mở danh mục');
  await tap('Liên hệ');
  await pass(1000);
  expect(screen.getByText('Đặt lịch hẹn thành công')).toBeTruthy();
  expect(address()).toBe('/contact');
});

test('after a lost answer, another time is booked only on a yes, even in a new web view', async () => {
  const answers = {
    get_info: ok({ phone: '0900000001', capabilities: ['no_doubles'] }),
    get_slots: slots('08:00', '10:00'),
    get_list: ok({ items: [] }),
  };
  const first = await open({ ...answers, book: unreachable });
  await bookAtEight('Khách Mẫu', 'Số 5');
  await tap('Thử lại');
  expect(first.api.named('book')).toHaveLength(2);

  const { api } = await open({ ...answers, book: ok({}) });
  await choose('Giờ hẹn', '10:00');
  await tap('Đặt lịch');
  expect([dialogText(), api.named('book')]).toEqual([expect.stringContaining('có thể đã được ghi nhận'), []]);
  await tap('Vẫn đặt lịch này');
  expect([api.named('book').length, address()]).toEqual([1, '/lichsu']);
  expect(Object.keys(localStorage).join()).not.toContain('unanswered');
});
