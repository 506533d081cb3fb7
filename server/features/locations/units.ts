import { searchText } from '../../../src/contract/rules/search-text';
import type { Store } from '../../platform/services';
import { CORRECTED_CODES } from './amendments';
import { builtInUnits } from './built-in';
import type { Level, Parents, Unit } from '../../platform/database/schema/locations';

export const hasId = (unit: Unit, id: number) => unit.id === id || unit.formerId === id;

const byName = new Intl.Collator('vi', { numeric: true });

const isImported = async ({ db }: Store, level: Level = 'province') =>
  !!(await db.selectFrom('locations').select('id').where('level', '=', level).limit(1).executeTakeFirst());

export const hasDistricts = async (store: Store) =>
  (await isImported(store, 'district')) || (store.config.addressLevels === 3 && !(await isImported(store)));

/** Both codes of a built-in ward whose code was corrected; else the one given. */
async function wardCodes(store: Store, id: number): Promise<number[]> {
  const both = [...CORRECTED_CODES].find((codes) => codes.includes(id));
  return both && store.config.addressLevels === 2 && !(await isImported(store)) ? both : [id];
}

/** Imported units take the place of the built-in ones. Streets are never built in. */
export async function unitsUnder(
  store: Store,
  level: Level,
  { province_id = 0, district_id = 0, ward_id = 0 }: Partial<Parents> = {},
): Promise<Unit[]> {
  const units =
    level === 'street' || (await isImported(store))
      ? await store.db
          .selectFrom('locations')
          .selectAll()
          .where((where) => where.and({ level, province_id, district_id }))
          .where('ward_id', 'in', await wardCodes(store, ward_id))
          .execute()
      : (await builtInUnits(store.config.addressLevels)).filter(
          (unit) =>
            unit.level === level && unit.province_id === province_id && unit.district_id === district_id,
        );
  return units.sort((a, b) => byName.compare(a.name, b.name));
}

/** An imported ward of today has the former names of the built-in one with its code and name. */
export async function withFormerNames(wards: Unit[]): Promise<Unit[]> {
  if (wards.every((ward) => ward.district_id || ward.formerNames)) return wards;
  const builtIn = (await builtInUnits(2)).filter(({ level }) => level === 'ward');
  return wards.map((ward) => {
    const same = builtIn.find(
      (it) => hasId(it, ward.id) && searchText(it.name).endsWith(searchText(ward.name)),
    );
    return { ...ward, formerNames: same?.formerNames };
  });
}
