// Each call takes the ids of the levels above it. A level that does not exist is answered empty, and its id is sent as 0.
import { defaulted, Struct, type } from 'superstruct';
import type { Level } from './address';
import { defineCall, Nothing, SERVICE_PATH } from './call';
import { list, numeric, numericId, optionalList, readNumber, text } from './fields';
import { isRecord } from './json';

/** The rows are described here and left to `readPlace`: a struct is too slow for thousands. */
const rows = <Row>(row: Struct<Row>) =>
  new Struct<unknown[]>(Object.assign({}, list(row), { entries: undefined }));

/** `{wardId, wardName}` and so on. Undefined for a row without an id. */
export function readPlace(level: Level, row: unknown) {
  if (!isRecord(row)) return undefined;
  const [id, name] = [readNumber(row[`${level}Id`]), row[`${level}Name`]];
  if (id === undefined) return undefined;
  const former: unknown[] = Array.isArray(row.formerNames) ? row.formerNames : [];
  return {
    id,
    name: typeof name === 'string' || typeof name === 'number' ? String(name) : '',
    formerNames: former.filter((old) => typeof old === 'string'),
  };
}

const inProvince = { provinceId: numericId };
const inDistrict = { ...inProvince, districtId: defaulted(numericId, 0) };

export const listProvinces = defineCall({
  purpose: 'choose a province for an address',
  path: SERVICE_PATH,
  event: 'get_location_provinces',
  caller: 'customer',
  request: Nothing,
  answer: type({ provinces: rows(type({ provinceId: numeric, provinceName: text })) }),
});

export const listDistricts = defineCall({
  purpose: 'choose a district for an address',
  path: SERVICE_PATH,
  event: 'get_location_districts',
  caller: 'customer',
  request: type(inProvince),
  answer: type({ districts: rows(type({ districtId: numeric, districtName: text })) }),
});

/** `formerNames` may name the wards that each took in, as `Phường Bến Nghé, Quận 1`. The picker searches them too. */
export const listWards = defineCall({
  purpose: 'choose a ward for an address',
  path: SERVICE_PATH,
  event: 'get_location_wards',
  caller: 'customer',
  request: type(inDistrict),
  answer: type({ wards: rows(type({ wardId: numeric, wardName: text, formerNames: optionalList(text) })) }),
});

export const listStreets = defineCall({
  purpose: 'choose a street for an address',
  path: SERVICE_PATH,
  event: 'get_location_streets',
  caller: 'customer',
  request: type({ ...inDistrict, wardId: numericId }),
  answer: type({ streets: rows(type({ streetId: numeric, streetName: text })) }),
});
