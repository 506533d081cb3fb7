import { CellError, whole, words } from '../../platform/imports/cells';
import { parseJsonFile } from '../../platform/imports/json-file';
import { quote, type Problems } from '../../platform/imports/problems';
import { headingKey } from '../../platform/imports/header';
import type { Parents, Unit } from '../../platform/database/schema/locations';

type Level = Exclude<Unit['level'], 'street'>;

const BELOW: Record<Level, Level[]> = { province: ['district', 'ward'], district: ['ward'], ward: [] };

function fieldOf(entry: unknown, ...names: string[]): unknown {
  const fields = new Map<string, unknown>(
    Object.entries(entry ?? {}).map(([key, value]) => [headingKey(key), value]),
  );
  return names.map((name) => fields.get(name)).find((value) => value != null);
}

function readUnit(entry: unknown) {
  const [id, name] = [fieldOf(entry, 'code'), fieldOf(entry, 'fullname', 'name')];
  if ((typeof id !== 'string' && typeof id !== 'number') || typeof name !== 'string' || !name.trim()) {
    return 'needs a Code and a FullName';
  }
  try {
    return { id: whole(1)(String(id)), name: words()(name) };
  } catch (error) {
    if (!(error instanceof CellError)) throw error;
    return `${quote(`${id} ${name}`)} ${error.message}`;
  }
}

/** Provinces that hold `District` lists with their `Ward` lists, or that hold `Wards` directly. */
export function unitsFromJson(text: string, problems: Problems): Unit[] {
  const walk = (list: unknown, level: Level, parents: Parents, path: string): Unit[] => {
    if (!Array.isArray(list)) problems.add(path || 'the file', `must hold a list of ${level}s`);
    return (Array.isArray(list) ? list : []).flatMap((entry, index) => {
      const place = `${path}${path && ', '}${level} no. ${index + 1}`;
      const unit = readUnit(entry);
      if (typeof unit === 'string') {
        problems.add(place, unit);
        return [];
      }
      problems.requireFirst(place, `the ${level} code ${unit.id}`);
      const inside = { ...parents, [`${level}_id`]: unit.id };
      const below = BELOW[level].flatMap((lower) =>
        walk(fieldOf(entry, lower, `${lower}s`) ?? [], lower, inside, place),
      );
      return [{ ...unit, ...parents, level }, ...below];
    });
  };
  const units = walk(
    parseJsonFile(text, '  The file'),
    'province',
    { province_id: 0, district_id: 0, ward_id: 0 },
    '',
  );
  problems.throwIfAny();
  return units;
}
