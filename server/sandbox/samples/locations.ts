import type { Context } from '../../platform/services';
import { addressLine, type AddressIds } from '../../features/locations/address';
import type { Parents } from '../../platform/database/schema/locations';
import { unitsUnder } from '../../features/locations/units';

const STREETS = ['Đường Mẫu Một', 'Đường Mẫu Hai', 'Đường Mẫu Ba', 'Phố Hoa Mẫu Đơn'];

/** Phúc Xá, Trúc Bạch and Bến Nghé under three levels; Ba Đình and Sài Gòn under two. */
const WARDS: Parents[] = [
  { province_id: 1, district_id: 1, ward_id: 1 },
  { province_id: 1, district_id: 1, ward_id: 4 },
  { province_id: 26734, district_id: 26734, ward_id: 26740 },
  { province_id: 1, district_id: 0, ward_id: 4 },
  { province_id: 79, district_id: 0, ward_id: 26740 },
];

export async function addSampleStreets({ db }: Context): Promise<void> {
  const streets = WARDS.flatMap((ward) =>
    STREETS.map((name, index) => ({ ...ward, level: 'street' as const, id: index + 1, name })),
  );
  await db
    .insertInto('locations')
    .values(streets)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** A real address of whichever units are in use: the lowest id at each level, which is in Hà Nội. */
export async function sampleAddress(
  context: Context,
  house = 'Số 1',
): Promise<AddressIds & { address: string }> {
  const ids = { province_id: 0, district_id: 0, ward_id: 0, street_id: 0, address_no: house };
  for (const level of ['province', 'district', 'ward', 'street'] as const) {
    const units = await unitsUnder(context, level, ids);
    ids[`${level}_id`] = units.length ? Math.min(...units.map(({ id }) => id)) : 0;
  }
  return { ...ids, address: await addressLine(context, ids) };
}
