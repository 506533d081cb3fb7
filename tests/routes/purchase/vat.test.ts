import { screen } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { inTurn, ok, refused, unreachable } from '../../support/fake-api';
import { address, BUY, dialogText, front, pass, tap, type } from '../../support/open-page';
import { open } from './samples';

const places = (level, names) =>
  ok({ [`${level}s`]: names.map((name, index) => ({ [`${level}Id`]: index + 1, [`${level}Name`]: name })) });
const locations = {
  get_location_provinces: places('province', ['Tỉnh Đồng Nai', 'Tỉnh Khánh Hoà']),
  get_location_districts: ({ data }) => places('district', [`Huyện ${data.provinceId}`]),
  get_location_wards: places('ward', ['Xã Một']),
  get_location_streets: places('street', ['Đường 3/2']),
};
const shown = (label) => screen.queryByRole('button', { name: new RegExp(`^${label}.*:`) })?.textContent;
const rows = () =>
  front()
    .queryAllByRole('radio')
    .map((row) => row.textContent);
const isVatOn = () => screen.getByRole('checkbox').getAttribute('aria-checked') === 'true';

async function openForm(answers = {}, view = 'package') {
  const page = await open(view, { ...locations, ...answers });
  await tap('Xuất hóa đơn VAT', 'checkbox');
  return page;
}
async function choose(level, name = /./) {
  await tap(new RegExp(`^${level}.*:`));
  await tap(name, 'radio');
}
async function fill(levels = ['Quận', 'Phường', 'Đường']) {
  await type('Họ tên khách hàng', 'H’Mẫu Niê'.normalize('NFD'));
  await choose('Tỉnh', /Đồng Nai/);
  for (const level of levels) await choose(level);
  await type('Số nhà', ' Số 5, ngõ 12 ');
}
async function orderedVat(api) {
  await tap('Xác nhận');
  return api.named('create_sa_order')[0].data.vat_info;
}

test('the whole draft survives the trip to VAT and reloads, and returns to the same variant', async () => {
  await open('package-v2', locations);
  await type('Email nhận thông tin dịch vụ', 'mau@example.com');
  await tap(/12 tháng/, 'radio');
  await tap('Xuất hóa đơn VAT', 'checkbox');
  await fill();
  await open('vat', locations);
  await tap('Xác nhận');
  expect(address()).toBe(`${BUY}/package-v2`);
  const { api } = await open('package-v2');
  expect(await orderedVat(api)).toEqual({
    ...{ vat_customer_name: 'H’Mẫu Niê', vat_address_no: 'Số 5, ngõ 12' },
    ...{ vat_location_id: 1, vat_district_id: 1, vat_ward_id: 1, vat_street_id: 1 },
  });
  expect(api.named('create_sa_order')[0].data).toMatchObject({
    registration_mail: 'mau@example.com',
    package: { prePaid: 12 },
  });
});

test('VAT counts only once confirmed, Cancel drops only an edit, and unticking opens nothing', async () => {
  const { host, api } = await openForm();
  await fill();
  expect(screen.getByText('Hủy').disabled).toBe(true);
  host.back();
  await pass();
  expect(isVatOn()).toBe(false);
  await tap('Xuất hóa đơn VAT', 'checkbox');
  await tap('Xác nhận');
  expect(isVatOn()).toBe(true);
  await tap(/H’Mẫu/);
  await type('Họ tên khách hàng', 'Tên Khác');
  await tap('Hủy');
  expect([isVatOn(), screen.queryByText('H’Mẫu Niê')]).toEqual([true, expect.anything()]);
  await tap('Xuất hóa đơn VAT', 'checkbox');
  expect([isVatOn(), address()]).toEqual([false, `${BUY}/package`]);
  await tap('Xuất hóa đơn VAT', 'checkbox');
  await tap('Hủy');
  expect(isVatOn()).toBe(false);
  expect(await orderedVat(api)).toBeNull();
});

test('a draft does not leak into the next purchase', async () => {
  await openForm();
  await fill();
  await tap('Xác nhận');
  await open('home', { get_list_contracts: ok([]) });
  await tap('Đăng ký ngay');
  expect(isVatOn()).toBe(false);
});

test('an empty form names each missing part, and a picker out of order gets a toast for 3 s', async () => {
  await openForm();
  await tap('Xác nhận');
  expect(screen.getAllByRole('alert').map((alert) => alert.textContent.replace('Vui lòng ', ''))).toEqual([
    ...[
      'nhập họ tên khách hàng',
      'chọn Tỉnh / Thành phố',
      'chọn Quận / Huyện',
      'chọn Phường / Xã',
      'nhập tên đường',
      'nhập số nhà',
    ],
  ]);
  await tap(/^Phường/);
  await pass(2999);
  expect(screen.queryByText(/theo thứ tự/)).toBeTruthy();
  await pass(1);
  expect(screen.queryByText(/theo thứ tự/)).toBeNull();
});

test('choosing a level resets all below it, street included', async () => {
  const { api } = await openForm();
  await fill();
  expect(api.named('get_location_streets')[0].data).toEqual({ provinceId: 1, districtId: 1, wardId: 1 });
  await choose('Tỉnh', /Khánh/);
  expect(['Quận', 'Phường', 'Đường'].map(shown)).toEqual([
    'Chọn Quận / Huyện',
    'Chọn Phường / Xã',
    'Chọn Đường',
  ]);
});

test('a late answer for an earlier province is dropped', async () => {
  const slowly = (call) =>
    new Promise((resolve) =>
      setTimeout(resolve, call.data.provinceId === 1 ? 2000 : 0, locations.get_location_districts(call)),
    );
  await openForm({ get_location_districts: slowly });
  await choose('Tỉnh', /Đồng Nai/);
  await choose('Tỉnh', /Khánh/);
  await pass(3000);
  await tap(/^Quận/);
  expect(rows()).toEqual(['Huyện 2']);
});

test('a search ignores diacritics and tone position, and a long list is drawn in parts', async () => {
  await openForm({
    get_location_provinces: places('province', [
      ...Array.from({ length: 5000 }, (_, n) => `Tỉnh ${n}`),
      'Tỉnh Khánh Hoà',
    ]),
  });
  await tap(/^Tỉnh/);
  // It is also read in parts, one to a timer.
  await pass(100);
  expect(rows()).toHaveLength(20);
  await tap('Xem thêm');
  expect(rows()).toHaveLength(40);
  await type('Nhập tên Tỉnh / Thành', 'KHANH HÒA');
  await pass(50);
  expect(rows()).toEqual(['Tỉnh Khánh Hoà']);
});

test('empty districts are skipped, and a ward without streets takes a typed one', async () => {
  const { api } = await openForm({
    get_location_districts: places('district', []),
    get_location_streets: places('street', []),
  });
  await fill(['Phường']);
  expect(shown('Quận')).toBeUndefined();
  await type('Đường', 'Đường 30/4');
  await tap('Xác nhận');
  expect(await orderedVat(api)).toMatchObject({
    vat_district_id: 0,
    vat_street_id: 0,
    vat_address_no: 'Số 5, ngõ 12, Đường 30/4',
  });
});

test('an API that has no districts is never asked for them, and its form never shows that field', async () => {
  const { api } = await openForm({ get_info: ok({ phone: '0900000001', capabilities: ['no_districts'] }) });
  await tap('Xác nhận');
  expect(screen.queryByText(/Quận/)).toBeNull();
  await fill(['Phường', 'Đường']);
  await tap('Xác nhận');
  expect(await orderedVat(api)).toMatchObject({ vat_district_id: 0, vat_ward_id: 1 });
  expect(api.named('get_location_districts')).toEqual([]);
});

test('a street that the list lacks can be typed', async () => {
  const { api } = await openForm();
  await fill(['Quận', 'Phường']);
  await tap(/^Đường/);
  await type('Nhập tên đường', 'Lê Lợi');
  await tap('Nhập tên đường khác');
  await tap('Xác nhận');
  expect(await orderedVat(api)).toMatchObject({ vat_street_id: 0, vat_address_no: 'Số 5, ngõ 12, Lê Lợi' });
});

test('a list that failed to load is fetched again when its picker opens', async () => {
  await openForm({ get_location_provinces: inTurn(unreachable, locations.get_location_provinces) });
  await tap(/^Tỉnh/);
  expect(rows()).toHaveLength(2);
});

test('a refused list shows the server’s message with "Đóng"', async () => {
  await openForm({ get_location_provinces: refused('Chưa có dữ liệu') });
  await tap(/^Tỉnh/);
  expect(dialogText()).toContain('Thông báoChưa có dữ liệuĐóng');
});

test('on a contract the invoice is read-only, its address unsplit', async () => {
  await open('vat?status=new&objID=11');
  expect([screen.getByText('1, Đường A, Phường B, Hà Nội'), screen.queryByRole('textbox')]).toEqual([
    expect.anything(),
    null,
  ]);
  await tap('Xác nhận');
  expect(address()).toBe(`${BUY}/package?status=new&objID=11`);
});
