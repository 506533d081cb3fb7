// Details of `get_location_provinces`, `_districts`, `_wards` and `_streets` on the service path. Each call
// takes the ids of the levels above it; a level that does not exist is answered empty, and its id is sent as 0.
import { type } from 'superstruct';
import { list, numeric, text } from './fields';

export const Provinces = type({ provinces: list(type({ provinceId: numeric, provinceName: text })) });
export const Districts = type({ districts: list(type({ districtId: numeric, districtName: text })) });
export const Wards = type({ wards: list(type({ wardId: numeric, wardName: text })) });
export const Streets = type({ streets: list(type({ streetId: numeric, streetName: text })) });
