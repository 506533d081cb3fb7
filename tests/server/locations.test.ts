import { describe, expect, onTestFinished, test } from 'vitest';
import { builtInUnits } from '../../server/features/locations/built-in';
import { withFormerNames } from '../../server/features/locations/units';
import { customerPath } from '../support/paths';
import { startApi, useApi } from './harness';
import { standalone } from './orders';

/** Walks down the pickers by name, and gives the ids and the list under the last. */
async function pick(customer, ...names) {
  const ids = {};
  let list;
  for (const [index, level] of ['province', 'district', 'ward', 'street'].entries()) {
    list = (await customer.service(`get_location_${level}s`, ids)).detail[`${level}s`];
    if (index === names.length) break;
    ids[`${level}Id`] = list.length
      ? list.find((unit) => unit[`${level}Name`] === names[index])[`${level}Id`]
      : 0;
  }
  return { ids, list };
}

const order = (customer, { provinceId, districtId, wardId, streetId = 0 }, more = {}) => {
  const vat_info = {
    vat_customer_name: 'H’Hen Niê'.normalize('NFD'),
    vat_location_id: provinceId,
    vat_district_id: districtId,
    vat_ward_id: wardId,
    vat_street_id: streetId,
    vat_address_no: 'Số 5, ngõ 12',
    ...more,
  };
  return customer.service('create_sa_order', standalone(customer.phone, { vat_info }));
};

test.each([
  [3, { province: 63, district: 696, ward: 10_035 }],
  [2, { province: 34, district: 0, ward: 3321 }],
])('%i levels hold the whole country', async (levels, counts) => {
  const units = await builtInUnits(levels);
  const distinct = (level) => new Set(units.filter((unit) => unit.level === level).map(({ id }) => id)).size;
  expect({ province: distinct('province'), district: distinct('district'), ward: distinct('ward') }).toEqual(
    counts,
  );
});

test('an imported ward has former names only where both its code and its name are the official ones', async () => {
  const ward = { level: 'ward', province_id: 79, district_id: 0, ward_id: 0, id: 26740 };
  const named = await withFormerNames(['Sài Gòn', 'Phường Khác'].map((name) => ({ ...ward, name })));
  expect(named.map(({ formerNames }) => formerNames?.includes('Phường Bến Nghé, Quận 1'))).toEqual([
    true,
    undefined,
  ]);
});

describe('with three levels', () => {
  const api = useApi({ env: { ADDRESS_LEVELS: '3' } });
  const HANOI = ['Thành phố Hà Nội', 'Quận Ba Đình', 'Phường Phúc Xá', 'Đường Mẫu Hai'];

  test('the invoice names each level, composed, and stays with the contract', async () => {
    const customer = await api.signIn();
    const { detail } = await order(customer, (await pick(customer, ...HANOI)).ids);
    const address = ['Số 5, ngõ 12', ...HANOI.toReversed()].join(', ');
    expect(detail.vat_info).toMatchObject({ address_vat: address, note: 'H’Hen Niê' });
    await api.pay(detail.order_id);
    expect((await customer.service('get_list_contracts')).detail[0].BillingAddress).toBe(address);
  });

  test('an island district needs no ward', async () => {
    const customer = await api.signIn();
    const { ids } = await pick(customer, 'Tỉnh Bà Rịa - Vũng Tàu', 'Huyện Côn Đảo', '');
    expect((await order(customer, ids)).detail.vat_info.address_vat).toContain('12, Huyện Côn Đảo');
  });

  test.each([
    [{ vat_location_id: 26734 }, 'Vui lòng chọn Quận / Huyện'],
    [{ vat_ward_id: 0 }, 'Vui lòng chọn Phường / Xã'],
    [{ vat_street_id: 99 }, 'Vui lòng nhập tên đường'],
    [{ vat_address_no: ' ' }, 'Vui lòng nhập số nhà'],
    [{ vat_customer_name: 'A&B' }, 'Họ tên khách hàng chưa đúng định dạng: không dùng được ký tự “&”'],
    [{ vat_address_no: '12?' }, 'Số nhà chưa đúng định dạng: không dùng được ký tự “?”'],
  ])('%j is refused', async (change, msg) => {
    const customer = await api.signIn();
    expect(await order(customer, (await pick(customer, ...HANOI)).ids, change)).toMatchObject({
      status: 0,
      msg,
    });
  });

  test('Bến Nghé has sample streets', async () => {
    const { list } = await pick(await api.signIn(), 'Thành phố Hồ Chí Minh', 'Quận 1', 'Phường Bến Nghé');
    expect(list).toHaveLength(4);
  });
});

test('the simulator changes between the two', async () => {
  const api = await startApi();
  onTestFinished(api.close);
  const customer = await api.signIn();
  const provinces = async (request) => [
    (await api.post('/sandbox/address-levels', request)).levels,
    (await customer.service('get_location_provinces')).detail.provinces.length,
    (await customer.event(customerPath(api.settings), 'get_info')).detail.capabilities.includes(
      'no_districts',
    ),
  ];
  expect([await provinces({}), await provinces({ levels: 3 })]).toEqual([
    [2, 34, true],
    [3, 63, false],
  ]);
});

describe('with two levels, the default', () => {
  const api = useApi();

  test('districts are empty, and the invoice skips them', async () => {
    const customer = await api.signIn('contract');
    const { ids } = await pick(customer, 'Thành phố Hà Nội', '', 'Phường Ba Đình', 'Đường Mẫu Một');
    expect(ids.districtId).toBe(0);
    expect((await order(customer, ids)).detail.vat_info.address_vat).toBe(
      'Số 5, ngõ 12, Đường Mẫu Một, Phường Ba Đình, Thành phố Hà Nội',
    );
  });

  test('Đồng Nai is a city, and ten more of its communes are wards', async () => {
    const { list } = await pick(await api.signIn(), 'Thành phố Đồng Nai', '');
    expect(list.filter(({ wardName }) => wardName.startsWith('Phường'))).toHaveLength(33);
    expect(list).toContainEqual(expect.objectContaining({ wardId: 26368, wardName: 'Phường Long Thành' }));
  });

  test('a ward names those that it took in', async () => {
    const { list } = await pick(await api.signIn(), 'Thành phố Hồ Chí Minh', '');
    const saigon = list.find(({ wardName }) => wardName === 'Phường Sài Gòn');
    expect(saigon.formerNames).toContain('Phường Bến Nghé, Quận 1');
  });

  test('a corrected ward keeps its streets, and takes an order under its earlier code', async () => {
    const street = {
      level: 'street',
      province_id: 22,
      district_id: 0,
      ward_id: 6970,
      id: 1,
      name: 'Phố Mẫu',
    };
    await api.db.insertInto('locations').values(street).execute();
    const customer = await api.signIn();
    const { ids } = await pick(customer, 'Tỉnh Quảng Ninh', '', 'Xã Ba Chẽ', 'Phố Mẫu');
    expect(ids.wardId).toBe(6978);
    const { detail } = await order(customer, { ...ids, wardId: 6970 }, { vat_address_no: 'A1_05' });
    expect(detail.vat_info.address_vat).toBe('A1_05, Phố Mẫu, Xã Ba Chẽ, Tỉnh Quảng Ninh');
  });
});
