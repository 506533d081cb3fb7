// Details of `get_location_provinces`, `_districts`, `_wards` and `_streets` on the service path. Each call
// takes the ids of the levels above it; a level that does not exist is answered empty, and its id is sent as 0.
import { array, nullable, optional, type } from 'superstruct';
import { readNumber } from './fields';
import { isRecord } from './json';

type Level = 'province' | 'district' | 'ward' | 'street';

/** `{wards: [...]}` and so on. The rows are left to `readPlace`: a struct is too slow for thousands. */
export const placeRows = (level: Level) => type({ [`${level}s`]: optional(nullable(array())) });

/** `{wardId, wardName}` and so on. Undefined for a row without an id. */
export function readPlace(level: Level, row: unknown) {
  if (!isRecord(row)) return undefined;
  const [id, name] = [readNumber(row[`${level}Id`]), row[`${level}Name`]];
  if (id === undefined) return undefined;
  return { id, name: typeof name === 'string' || typeof name === 'number' ? String(name) : '' };
}
