import { expect, test } from 'vitest';
import { ok, slowly } from '../support/fake-api';
import { front, openPage, pass, tap, type } from '../support/open-page';

const answers = {
  get_location_provinces: ok({ provinces: [{ provinceId: 79, provinceName: 'Thành phố Hồ Chí Minh' }] }),
  get_location_districts: ok({ districts: [] }),
  get_location_wards: ok({
    wards: [
      { wardId: 1, wardName: 'Phường Sài Gòn', formerNames: ['Phường Bến Nghé, Quận 1', null] },
      { wardId: 2, wardName: 'Phường Khác', formerNames: 'không phải danh sách' },
    ],
  }),
  get_location_streets: ok({ streets: [{ streetId: 1, streetName: 'Đường 32' }] }),
};

async function search(level, label, query) {
  await tap(new RegExp(`^${level}.*:`));
  await type(label, query);
  await pass(100);
  return front()
    .queryAllByRole('radio')
    .map((row) => row.textContent);
}

test('former names lead to the units of today, and a street that is not listed stays as typed', async () => {
  await openPage({ path: '/safe-go/info-vat', answers });
  expect(await search('Tỉnh', 'Nhập tên Tỉnh / Thành', 'Bình Dương')).toEqual([
    'Thành phố Hồ Chí MinhTrước đây: Bình Dương',
  ]);
  await tap(/Hồ Chí Minh/, 'radio');
  expect(await search('Phường', 'Nhập tên Phường / Xã', 'ben nghe')).toEqual([
    'Phường Sài GònTrước đây: Phường Bến Nghé, Quận 1',
  ]);
  await tap(/Sài Gòn/, 'radio');
  expect(await search('Đường', 'Nhập tên đường', 'Đường 3/2')).toEqual([]);
  await tap('Nhập tên đường khác');
  expect(front().getByLabelText('Đường').value).toBe('Đường 3/2');
});

test.each([
  ['opens the wards where there are none', [], 'Phường Khác'],
  ['is refused where there are some', [{ districtId: 1, districtName: 'Quận 1' }], 'theo thứ tự'],
])('a tap on the ward before the districts are known %s', async (_, districts, shown) => {
  const get_location_districts = slowly(ok({ districts }));
  await openPage({ path: '/safe-go/info-vat', answers: { ...answers, get_location_districts } });
  await tap(/^Tỉnh.*:/);
  await tap(/Hồ Chí Minh/, 'radio');
  await tap(/^Phường.*:/);
  expect(document.body.textContent).not.toContain('theo thứ tự');
  await pass(1200);
  expect(document.body.textContent).toContain(shown);
});
