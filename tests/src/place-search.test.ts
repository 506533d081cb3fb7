import { describe, expect, test } from 'vitest';
import { listed, searchPlaces, withFormerProvinces } from '../../src/address/place-search';

const list = (...names) => names.map((name, id) => listed(id, name, []));
const found = (places, query) =>
  searchPlaces(places, query).map(({ name, formerly }) =>
    formerly ? `${name} (${formerly.join('; ')})` : name,
  );

const HCM = 'Thành phố Hồ Chí Minh';
const OTHERS = ['Thành phố Đồng Nai', 'Tỉnh Khánh Hoà', 'TP. Huế', 'Tỉnh Ninh Bình', 'Đắk Lắk'];

describe('provinces', () => {
  const today = withFormerProvinces(list(HCM, ...OTHERS));
  test.each([
    ['HCM', HCM],
    ['tphcm', HCM],
    ['TP.HCM', HCM],
    ['TP. Hồ Chí Minh', HCM],
    ['Sài Gòn', `${HCM} (Sài Gòn)`],
    ['Bình Dương', `${HCM} (Bình Dương)`],
    ['tỉnh Bình Dương', `${HCM} (Bình Dương)`],
    ['BRVT', `${HCM} (Bà Rịa - Vũng Tàu)`],
    ['dong nai', 'Thành phố Đồng Nai'],
    ['Tỉnh Ðồng Nai', 'Thành phố Đồng Nai'],
    ['Khánh Hòa', 'Tỉnh Khánh Hoà'],
    ['thành phố Huế', 'TP. Huế'],
    ['daklak', 'Đắk Lắk'],
    ['Phú Yên', 'Đắk Lắk (Phú Yên)'],
  ])('%s finds %s', (query, name) => expect(found(today, query)).toEqual([name]));

  test("today's names come before former ones", () =>
    expect(found(today, 'ninh')).toEqual(['Tỉnh Ninh Bình', 'Tỉnh Khánh Hoà (Ninh Thuận)']));

  test('a list from before the mergers gives each province for its own name alone', () => {
    const before = withFormerProvinces(list(HCM, 'Tỉnh Bình Dương'));
    expect([found(before, 'Bình Dương'), found(before, 'sg')]).toEqual([
      ['Tỉnh Bình Dương'],
      [`${HCM} (Sài Gòn)`],
    ]);
  });
});

describe('lower levels', () => {
  const places = [
    ...list('Quận 7', 'Quận 17', 'Phường 4', 'Phường 05', 'Phường 14', 'Xã Cư M’gar', 'Phường Quy Nhơn'),
    ...list('Đường 32', 'Đường 3 Tháng 2'),
    listed(9, 'Phường Sài Gòn', ['Phường Bến Nghé, Quận 1', 'Phường Đa Kao, Quận 1']),
  ];
  test.each([
    ['Q7', 'Quận 7'],
    ['q.7', 'Quận 7'],
    ['P4', 'Phường 4'],
    ['phuong 04', 'Phường 4'],
    ['P5', 'Phường 05'],
    ["m'gar", 'Xã Cư M’gar'],
    ['Qui Nhơn', 'Phường Quy Nhơn'],
    ['Đường 3/2', 'Đường 3 Tháng 2'],
    ['32', 'Đường 32'],
    ['Bến Nghé', 'Phường Sài Gòn (Phường Bến Nghé, Quận 1)'],
    ['P.Đa Kao, Q1', 'Phường Sài Gòn (Phường Đa Kao, Quận 1)'],
  ])('%s finds %s', (query, name) => expect(found(places, query)).toEqual([name]));

  test('a former district finds its wards, unless a ward of today bears its name', () => {
    const wards = [listed(1, 'Phường Cửa Nam', ['Phường Hàng Bài, Quận Hoàn Kiếm'])];
    expect(found(wards, 'Hoàn Kiếm')).toEqual(['Phường Cửa Nam (Phường Hàng Bài, Quận Hoàn Kiếm)']);
    expect(found([...wards, ...list('Phường Hoàn Kiếm')], 'Hoàn Kiếm')).toEqual(['Phường Hoàn Kiếm']);
  });

  test('nothing typed lists all, and an unknown name none', () =>
    expect([found(places, ' ').length, found(places, 'Phường Không Có')]).toEqual([places.length, []]));
});
