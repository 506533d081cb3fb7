import { LEVELS, type Address, type Level, type Place } from '../contract/address';
import { tidyWords } from '../contract/rules/words';
import { problemWith, type FieldKind } from '../fields/kind';
import { address as addressKind, houseNumber } from '../fields/text-kinds';

export const NO_PLACE: Place = { id: 0, name: '' };
export const emptyAddress: Address = { house: '' };

export const MISSING: Record<Level, string> = {
  province: 'Vui lòng chọn Tỉnh / Thành phố',
  district: 'Vui lòng chọn Quận / Huyện',
  ward: 'Vui lòng chọn Phường / Xã',
  street: 'Vui lòng nhập tên đường',
};

export const streetName: FieldKind = {
  ...addressKind,
  limit: 100,
  missing: MISSING.street,
  invalid: 'Tên đường chưa đúng định dạng',
  autoComplete: 'off',
};

/** Choosing a place resets every level below it. Choosing the same one again changes nothing. */
export function withPlace(address: Address, level: Level, place: Place): Address {
  const next = { ...address, [level]: place };
  if (address[level]?.id !== place.id)
    for (const below of LEVELS.slice(LEVELS.indexOf(level) + 1)) next[below] = undefined;
  return next;
}

/** The ids of the levels above; undefined while one of them is still to be chosen. */
export function parentIds(address: Address, level: Level): Record<string, number> | undefined {
  const ids: Record<string, number> = {};
  for (const parent of LEVELS.slice(0, LEVELS.indexOf(level))) {
    const place = address[parent];
    if (!place) return undefined;
    ids[`${parent}Id`] = place.id;
  }
  return ids;
}

const typedStreet = ({ street }: Address) => (street?.id === 0 ? street.name : undefined);

export function isComplete(address: Address): boolean {
  const typed = typedStreet(address);
  const streetIsFine = typed === undefined || !problemWith(streetName, typed, true);
  return (
    LEVELS.every((level) => address[level]) && streetIsFine && !problemWith(houseNumber, address.house, true)
  );
}

const join = (parts: (string | undefined)[]) =>
  parts
    .map((part) => tidyWords(part ?? ''))
    .filter(Boolean)
    .join(', ');

/** The house number, and the street with it when that has no id to be sent by. */
export const addressNumber = (address: Address) => join([address.house, typedStreet(address)]);

export const fullAddress = ({ house, street, ward, district, province }: Address) =>
  join([house, street?.name, ward?.name, district?.name, province?.name]);
