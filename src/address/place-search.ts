import type { Place } from '../contract/address';
import { searchText } from '../contract/rules/search-text';

const ABBREVIATIONS = new Map([
  ['tp', 'thanh pho'],
  ['tx', 'thi xa'],
  ['tt', 'thi tran'],
  ['t', 'tinh'],
  ['q', 'quan'],
  ['h', 'huyen'],
  ['p', 'phuong'],
  ['x', 'xa'],
  ['d', 'duong'],
  ['hcm', 'ho chi minh'],
  ['tphcm', 'ho chi minh'],
  ['sg', 'sai gon'],
  ['hn', 'ha noi'],
  ['hp', 'hai phong'],
  ['brvt', 'ba ria vung tau'],
]);

const KIND_OF_PLACE = /^(thanh pho|tinh|quan|huyen|thi xa|thi tran|phuong|xa|dac khu|duong|pho) (?=[a-z])/;

/** Today's provinces, each with those that it took in (most in July 2025) and its own older names. */
const FORMER_PROVINCES: Record<string, string[]> = {
  'An Giang': ['Kiên Giang'],
  'Bắc Ninh': ['Bắc Giang'],
  'Cà Mau': ['Bạc Liêu'],
  'Cần Thơ': ['Hậu Giang', 'Sóc Trăng'],
  'Đà Nẵng': ['Quảng Nam'],
  'Đắk Lắk': ['Phú Yên'],
  'Đồng Nai': ['Bình Phước'],
  'Đồng Tháp': ['Tiền Giang'],
  'Gia Lai': ['Bình Định'],
  'Hà Nội': ['Hà Tây'],
  'Hải Phòng': ['Hải Dương'],
  'Hồ Chí Minh': ['Sài Gòn', 'Bình Dương', 'Bà Rịa - Vũng Tàu'],
  Huế: ['Thừa Thiên Huế'],
  'Hưng Yên': ['Thái Bình'],
  'Khánh Hòa': ['Ninh Thuận'],
  'Lào Cai': ['Yên Bái'],
  'Lâm Đồng': ['Bình Thuận', 'Đắk Nông'],
  'Ninh Bình': ['Hà Nam', 'Nam Định'],
  'Phú Thọ': ['Hòa Bình', 'Vĩnh Phúc'],
  'Quảng Ngãi': ['Kon Tum'],
  'Quảng Trị': ['Quảng Bình'],
  'Tây Ninh': ['Long An'],
  'Thái Nguyên': ['Bắc Kạn'],
  'Tuyên Quang': ['Hà Giang'],
  'Vĩnh Long': ['Bến Tre', 'Trà Vinh'],
};

/** `P.04` is `p 04`, and the street `3 tháng 2` is `3/2`. */
const words = (text: string) =>
  searchText(text.replace(/[.,]/g, ' '))
    .replace(/([a-z])(?=\d)/g, '$1 ')
    .replace(/(\d) thang (?=\d)/g, '$1 ');

const spelledOut = (plain: string) => plain.replace(/[a-z]+/g, (word) => ABBREVIATIONS.get(word) ?? word);

/** Spaces do not count, nor y for i (Quy Nhơn, Qui Nhơn). A number keeps its start, so that `3/2` is not `32`. */
const keyOf = (plain: string) =>
  plain
    .replace(/\d+/g, (digits) => `#${digits.replace(/^0+/, '')}`)
    .replace(/y/g, 'i')
    .replace(/ /g, '');

/** A name as it is written, and spelled out where that differs: an API may say `TP. Huế`. */
function keysOf(name: string): string {
  const written = words(name);
  const full = spelledOut(written);
  return written === full ? keyOf(written) : `${keyOf(written)} ${keyOf(full)}`;
}

export interface Listed extends Place {
  /** Worked out once, on arrival, so that a keystroke only has to compare. */
  keys: string;
  /** `ownKeys` leave out the district that follows a former ward's name. */
  former: { name: string; keys: string; ownKeys: string }[];
}

export const listed = (id: number, name: string, formerNames: string[]): Listed => ({
  id,
  name,
  keys: keysOf(name),
  former: formerNames.map((old) => ({
    name: old,
    keys: keysOf(old),
    ownKeys: keysOf(old.replace(/,.*/, '')),
  })),
});

/** A former province that the list still has, as one from before July 2025 does, is not another's former name. */
export function withFormerProvinces(provinces: Listed[]): Listed[] {
  const find = (name: string) => {
    const key = keysOf(name);
    return provinces.find(({ keys }) => keys.endsWith(key));
  };
  const former = new Map<Listed | undefined, string[]>();
  for (const [name, olds] of Object.entries(FORMER_PROVINCES))
    former.set(
      find(name),
      olds.filter((old) => !find(old)),
    );
  return provinces.map((province) => listed(province.id, province.name, former.get(province) ?? []));
}

export interface Found extends Place {
  /** The former names that the search matched, where today's does not. */
  formerly?: string[];
}

function matching(places: Listed[], spellings: string[]): Found[] {
  const wanted = spellings.map(keyOf);
  const matches = (keys: string) => wanted.some((key) => keys.includes(key));
  const found: Found[] = places.filter(({ keys }) => matches(keys));
  // Many wards are named after a former district, whose other wards would crowd the list.
  const which = found.length ? 'ownKeys' : 'keys';
  for (const place of places) {
    const formerly = place.former.filter((old) => matches(old[which])).map(({ name }) => name);
    if (formerly.length && !matches(place.keys)) found.push({ ...place, formerly });
  }
  return found;
}

export function searchPlaces(places: Listed[], query: string): Found[] {
  const full = spelledOut(words(query));
  const found = matching(places, [words(query), full]);
  // People call a commune a ward, and a city a province.
  return found.length ? found : matching(places, [full.replace(KIND_OF_PLACE, '')]);
}
