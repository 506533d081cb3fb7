import type { Address } from '../../../src/contract/address';
import { refusal } from '../../platform/http/answers';
import { readAddress } from '../../platform/http/customer-input';
import type { Store } from '../../platform/services';
import type { Level, Parents, Unit } from '../../platform/database/schema/locations';
import { builtInUnits } from './built-in';
import { hasId, unitsUnder } from './units';

export interface AddressIds extends Parents {
  /** 0 where the street is typed into `address_no`. */
  street_id: number;
  address_no: string;
}

const MISSING: Record<Level, string> = {
  province: 'Vui lòng chọn Tỉnh / Thành phố',
  district: 'Vui lòng chọn Quận / Huyện',
  ward: 'Vui lòng chọn Phường / Xã',
  street: 'Vui lòng nhập tên đường',
};

async function nameOf(store: Store, level: Level, id: number, parents: Partial<Parents>) {
  if (level === 'street' && id === 0) return '';
  const units = await unitsUnder(store, level, parents);
  if (id === 0 && !units.length) return '';
  const unit = units.find((candidate) => hasId(candidate, id));
  if (!unit) throw refusal(MISSING[level]);
  return unit.name;
}

/** The address as one line. It is refused unless each level lies within the one above it. */
export async function addressLine(store: Store, address: AddressIds): Promise<string> {
  const { province_id, district_id, ward_id, street_id } = address;
  const province = await nameOf(store, 'province', province_id, {});
  const district = await nameOf(store, 'district', district_id, { province_id });
  const ward = await nameOf(store, 'ward', ward_id, { province_id, district_id });
  const street = await nameOf(store, 'street', street_id, { province_id, district_id, ward_id });
  const house = readAddress(address.address_no, 'Số nhà');
  return [house, street, ward, district, province].filter(Boolean).join(', ');
}

/** A line may have been stored when the province's name had no such word, or another. */
const KIND_OF_PROVINCE = /^(Tỉnh|Thành phố) /;

/** The words with which a street's name starts. An alley belongs to the house number, as in `Số 5, ngõ 12`. */
const START_OF_STREET = /, (đường|phố|đại lộ|quốc lộ|tỉnh lộ|hương lộ) /i;

/** Where the street starts is a guess for a line that was stored without its house. */
function guessHouse(both: string, streets: Unit[]) {
  const listed = streets.find(({ name }) => both.endsWith(`, ${name}`));
  if (listed) return both.slice(0, -`, ${listed.name}`.length);
  const end = START_OF_STREET.exec(both)?.index ?? both.lastIndexOf(', ');
  return end < 0 ? both : both.slice(0, end);
}

/** The reverse of `addressLine`. It stops at a level whose name is no longer a unit's, and leaves the rest empty. */
async function partsInUse(store: Store, line: string, storedHouse: string | null = null): Promise<Address> {
  const parts: Address = { house: '' };
  const parents: Partial<Parents> = {};
  let rest = line;
  for (const level of ['province', 'district', 'ward'] as const) {
    const units = await unitsUnder(store, level, parents);
    const spelling = ({ name }: Unit) =>
      [name, name.replace(KIND_OF_PROVINCE, '')].find((it) => rest.endsWith(`, ${it}`));
    const unit = units.find(spelling);
    if (!unit && units.length) return parts;
    if (unit) rest = rest.slice(0, -`, ${spelling(unit)}`.length);
    parts[level] = { id: unit?.id ?? 0, name: unit?.name ?? '' };
    parents[`${level}_id`] = unit?.id ?? 0;
  }
  const streets = await unitsUnder(store, 'street', parents);
  const house = storedHouse ?? guessHouse(rest, streets);
  const name = rest.slice(`${house}, `.length);
  return { ...parts, street: { id: streets.find((it) => it.name === name)?.id ?? 0, name }, house };
}

/**
 * A stored line as the address form takes it. One from before July 2025 gets today's province, and keeps its house
 * and street. The customer chooses the ward, since many were divided and our source names only one of the successors.
 */
export async function addressParts(store: Store, line: string, storedHouse: string | null): Promise<Address> {
  const parts = await partsInUse(store, line, storedHouse);
  if (parts.ward) return parts;
  const pieces = line.split(', ');
  const [house, formerWard] = [pieces.slice(0, -3).join(', '), pieces.slice(-3, -1).join(', ')];
  const units = await builtInUnits(2);
  const successors = units.filter(({ formerNames }) => formerNames?.includes(formerWard));
  const [province, ...others] = units.filter(
    ({ level, id }) => level === 'province' && successors.some(({ province_id }) => province_id === id),
  );
  if (!province) return parts;
  return { ...(others.length ? parts : await partsInUse(store, `, ${province.name}`)), house };
}
