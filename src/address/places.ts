import { settings } from '../config/settings';
import type { Shape } from '../contract/json';
import { Districts, Provinces, Streets, Wards } from '../contract/locations';
import { searchText } from '../contract/rules/search-text';
import { servicePath } from '../contract/service';
import { callEvent } from '../session/call';
import { LEVELS, type Address, type Level, type Place } from './address';

export interface Listed extends Place {
  /** Worked out once, on arrival, so that a keystroke only has to compare. */
  key: string;
}

const searchKey = (name: string) => searchText(name).replace(/ /g, '');
const listed = (id: number, name: string): Listed => ({ id, name, key: searchKey(name) });

export function searchPlaces(places: Listed[], query: string): Listed[] {
  const wanted = searchKey(query);
  return wanted ? places.filter(({ key }) => key.includes(wanted)) : places;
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

async function fetchPlaces(level: Level, parents: object): Promise<Listed[]> {
  const get = <T>(shape: Shape<T>) =>
    callEvent(servicePath(settings), `get_location_${level}s`, parents, shape);
  if (level === 'province')
    return (await get(Provinces)).provinces.map((it) => listed(it.provinceId, it.provinceName));
  if (level === 'district')
    return (await get(Districts)).districts.map((it) => listed(it.districtId, it.districtName));
  if (level === 'ward') return (await get(Wards)).wards.map((it) => listed(it.wardId, it.wardName));
  return (await get(Streets)).streets.map((it) => listed(it.streetId, it.streetName));
}

/** The last list of each level, so that coming back to a form costs no call. */
const latest = new Map<Level, { of: string; places: Listed[] }>();

export async function loadPlaces(level: Level, parents: object): Promise<Listed[]> {
  const of = JSON.stringify(parents);
  const known = latest.get(level);
  const places = known?.of === of ? known.places : await fetchPlaces(level, parents);
  latest.set(level, { of, places });
  return places;
}
