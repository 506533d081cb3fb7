import { wait } from '../config/timings';
import type { Level } from '../contract/address';
import type { ApiCall } from '../contract/call';
import { listDistricts, listProvinces, listStreets, listWards, readPlace } from '../contract/locations';
import { wrongAnswer } from '../http/answer';
import { call } from '../session/call';
import { listed, searchPlaces, withFormerProvinces, type Found, type Listed } from './place-search';

export interface Places {
  count: number;
  search: (query: string) => Found[];
}

/** Names read in one task. Thousands at once would freeze a cheap phone for a second, under the customer's fingers. */
const SLICE = 150;

/** Each takes the ids of the levels above it, which `parentIds` gives. */
const CALLS = { province: listProvinces, district: listDistricts, ward: listWards, street: listStreets };

async function fetchPlaces(level: Level, parents: object): Promise<Places> {
  const entry = CALLS[level] as ApiCall<object, unknown, 'customer'>;
  const detail = (await call(entry, parents)) as Partial<Record<string, unknown[]>>;
  const places: Listed[] = [];
  let names = 0;
  for (const row of detail[`${level}s`] ?? []) {
    const place = readPlace(level, row);
    if (!place) throw wrongAnswer(entry, `detail.${level}s.${places.length}.${level}Id is missing`);
    places.push(listed(place.id, place.name, place.formerNames));
    names += 1 + place.formerNames.length;
    if (names < SLICE) continue;
    names = 0;
    await wait(0);
  }
  const known = level === 'province' ? withFormerProvinces(places) : places;
  return { count: known.length, search: (query) => searchPlaces(known, query) };
}

/** The last list of each level, so that coming back to a form costs no call. */
const latest = new Map<Level, { of: string; places: Places }>();

export async function loadPlaces(level: Level, parents: object): Promise<Places> {
  const of = JSON.stringify(parents);
  const known = latest.get(level);
  const places = known?.of === of ? known.places : await fetchPlaces(level, parents);
  latest.set(level, { of, places });
  return places;
}
