import type { Store } from '../../services';
import { builtInUnits } from './built-in';

export type Level = 'province' | 'district' | 'ward' | 'street';

/** The ids of the levels above a unit; 0 for its own level, those below, and those that do not exist. */
export interface Parents {
  province_id: number;
  district_id: number;
  ward_id: number;
}

export interface Unit extends Parents {
  level: Level;
  id: number;
  name: string;
}

declare module '../../database/tables' {
  interface Tables {
    locations: Unit;
  }
}

const byName = new Intl.Collator('vi', { numeric: true });

/** Imported units take the place of the built-in ones. Streets are never built in. */
export async function unitsUnder(
  { db, config }: Store,
  level: Level,
  { province_id = 0, district_id = 0, ward_id = 0 }: Partial<Parents> = {},
): Promise<Unit[]> {
  const locations = db.selectFrom('locations').selectAll();
  const stored =
    level === 'street' || (await locations.where('level', '=', 'province').limit(1).executeTakeFirst());
  const units = stored
    ? await locations.where((where) => where.and({ level, province_id, district_id, ward_id })).execute()
    : (await builtInUnits(config.addressLevels)).filter(
        (unit) =>
          unit.level === level && unit.province_id === province_id && unit.district_id === district_id,
      );
  return units.sort((a, b) => byName.compare(a.name, b.name));
}
