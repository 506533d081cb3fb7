import { describe, expect, test } from 'vitest';
import { useApi } from './harness';
import { paths } from './shop-steps';

const api = useApi();

describe('addresses', () => {
  const place = { province_id: 1, district_id: 0, ward_id: 4, street_id: 1 };
  const address = { ...place, fullname: ' Khách  Mẫu ', phone: '+84 912 345 678', address_no: 'Số 5' };

  test('are cleaned, saved once, limited, and deleted by their owner alone', async () => {
    const [me, other] = [await api.signIn(), await api.signIn()];
    const create = (more = {}) => me.event(paths.addresses, 'create', { ...address, ...more });
    await create();
    const { list_address } = (await create()).detail;
    expect(list_address).toMatchObject([{ fullname: 'Khách Mẫu', phone: '0912345678' }]);
    const address_id = list_address[0].id;
    await other.event(paths.addresses, 'delete', { address_id });
    for (let house = 10; house < 19; house++) await create({ address_no: `Số ${house}` });
    expect((await create({ address_no: 'Số 99' })).msg).toContain('chỉ lưu được 10 địa chỉ');
    expect((await me.event(paths.addresses, 'delete', { address_id })).detail.list_address).toHaveLength(9);
  });

  test.each([
    ['listed', { street_id: 1, address_no: 'Số 5, ngõ 12' }, { id: 1, name: 'Đường Mẫu Một' }],
    ['typed', { street_id: 0, address_no: 'Số 5, ngõ 12, Đường 3/2' }, { id: 0, name: 'Đường 3/2' }],
  ])(
    'one with a %s street comes apart as it was entered, and is replaced once',
    async (_, entered, street) => {
      const me = await api.signIn();
      const [{ id: address_id }] = (await me.event(paths.addresses, 'create', { ...address, ...entered }))
        .detail.list_address;
      expect((await me.event(paths.addresses, 'get_parts', { address_id })).detail).toEqual({
        province: { id: 1, name: 'Thành phố Hà Nội' },
        district: { id: 0, name: '' },
        ward: { id: 4, name: 'Phường Ba Đình' },
        street,
        house: 'Số 5, ngõ 12',
      });
      const update = (more) => me.event(paths.addresses, 'update', { ...address, address_id, ...more });
      expect((await update({ phone: '1' })).status).toBe(0);
      expect((await me.event(paths.addresses, 'get')).detail.list_address).toMatchObject([
        { id: address_id },
      ]);
      await update({ address_no: 'Số 6' });
      expect((await update({ address_no: 'Số 6' })).detail.list_address).toMatchObject([
        { address: expect.stringMatching(/^Số 6, /) },
      ]);
    },
  );

  test.each([
    ['Số 5', 'Khu phố 2, Tân Lập'],
    ['Số 5, ngõ 12', 'Đường số 7, KDC Mẫu, khu B'],
    ['Lô A, đường nội bộ', 'Tân Lập'],
    ['Số 5', 'Hẻm 9, Đường Mẫu Một'],
  ])('the house %s and the typed street %s stay apart', async (house, name) => {
    const me = await api.signIn();
    const entered = { ...address, street_id: 0, address_no: `${house}, ${name}`, house };
    const [{ id: address_id }] = (await me.event(paths.addresses, 'create', entered)).detail.list_address;
    const parts = async (customer) =>
      (await customer.event(paths.addresses, 'get_parts', { address_id })).detail;
    expect(await parts(me)).toMatchObject({ house, street: { id: 0, name } });
    expect(await parts(await api.signIn())).toBeFalsy();
  });

  const within = (id, name, house) => ({ province: { id, name }, district: { id: 0, name: '' }, house });
  test.each([
    [
      'Số 5, ngõ 12, Đường Cũ, Phường Phú Cường, Thành phố Thủ Dầu Một, Tỉnh Bình Dương',
      within(79, 'Thành phố Hồ Chí Minh', 'Số 5, ngõ 12, Đường Cũ'),
    ],
    [
      'Số 5, Đường Cũ, Phường Dịch Vọng, Quận Cầu Giấy, Thành phố Hà Nội',
      within(1, 'Thành phố Hà Nội', 'Số 5, Đường Cũ'),
    ],
    [
      'Số 5, ngõ 12, Đường số 7, KDC Mẫu, Phường Ba Đình, Thành phố Hà Nội',
      {
        ...within(1, 'Thành phố Hà Nội', 'Số 5, ngõ 12'),
        ward: { id: 4, name: 'Phường Ba Đình' },
        street: { id: 0, name: 'Đường số 7, KDC Mẫu' },
      },
    ],
    ['Số 1, Xã Cũ, Huyện Cũ, Hà Nội', within(1, 'Thành phố Hà Nội', '')],
  ])("the stored %s reads whole, and is edited in today's units", async (address, parts) => {
    const me = await api.signIn();
    const { id } = await api.db
      .insertInto('delivery_addresses')
      .values({ customer_id: me.customerId, fullname: 'Mẫu', phone: '', address })
      .returning('id')
      .executeTakeFirst();
    expect((await me.event(paths.addresses, 'get')).detail.list_address).toMatchObject([{ address }]);
    expect((await me.event(paths.addresses, 'get_parts', { address_id: id })).detail).toEqual(parts);
  });

  test.each([
    [{ phone: '01646545327' }, 'Số điện thoại'],
    [{ fullname: '' }, 'Vui lòng nhập họ tên'],
    [{ ward_id: 26740 }, 'Phường'],
  ])('%j is refused', async (change, message) => {
    expect(
      (await (await api.signIn()).event(paths.addresses, 'create', { ...address, ...change })).msg,
    ).toContain(message);
  });
});
