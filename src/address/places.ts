import { wait } from '../config/timings';
import type { ApiCall } from '../contract/call';
import { listDistricts, listProvinces, listStreets, listWards, readPlace } from '../contract/locations';
import { searchText } from '../contract/rules/search-text';
import { wrongAnswer } from '../http/answer';
import { call } from '../session/call';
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

/** Rows read in one task. Thousands at once would freeze a cheap phone for a second, under the customer's fingers. */
const SLICE = 150;

/** Each takes the ids of the levels above it, which `parentIds` gives. */
const CALLS = { province: listProvinces, district: listDistricts, ward: listWards, street: listStreets };

async function fetchPlaces(level: Level, parents: object): Promise<Listed[]> {
  const entry = CALLS[level] as ApiCall<object, unknown, 'customer'>;
  const detail = (await call(entry, parents)) as Partial<Record<string, unknown[]>>;
  const rows = detail[`${level}s`] ?? [];
  const places: Listed[] = [];
  for (const row of rows) {
    const place = readPlace(level, row);
    if (!place) throw wrongAnswer(entry, `detail.${level}s.${places.length}.${level}Id is missing`);
    if (places.push(listed(place.id, place.name)) % SLICE === 0) await wait(0);
  }
  return places;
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
