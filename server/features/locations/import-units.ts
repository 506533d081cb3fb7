import { BoundedMap } from '../../platform/bounded-map';
import { whole, words } from '../../platform/imports/cells';
import { BATCH_ROWS, keyOf } from '../../platform/imports/changes';
import { target, type Importer, type Plan } from '../../platform/imports/plan';
import { column, optionalColumn } from '../../platform/imports/columns';
import { readTable } from '../../platform/imports/table';
import { OperatorError } from '../../platform/operator-error';
import type { Unit } from '../../platform/database/schema/locations';
import { hasId, unitsUnder } from './units';
import { unitsFromJson } from './units-from-json';

const LEVELS = ['province', 'district', 'ward'] as const;

const UNIT_COLUMNS = {
  province_id: column(whole(1), 'province code', 'mã tỉnh', 'mã TP'),
  province_name: column(words(), 'province', 'tên tỉnh', 'tỉnh thành phố'),
  district_id: optionalColumn(whole(0), 'district code', 'mã huyện', 'mã QH'),
  district_name: optionalColumn(words(), 'district', 'tên huyện', 'quận huyện'),
  ward_id: optionalColumn(whole(0), 'ward code', 'mã xã', 'mã PX'),
  ward_name: optionalColumn(words(), 'ward', 'tên xã', 'phường xã'),
};

const STREET_COLUMNS = {
  province_id: UNIT_COLUMNS.province_id,
  district_id: UNIT_COLUMNS.district_id,
  ward_id: column(whole(1), ...UNIT_COLUMNS.ward_id.aliases),
  street_id: column(whole(1), 'street code', 'mã đường'),
  street_name: column(words(), 'street', 'tên đường'),
};

const UNITS = target('locations', 'level', 'province_id', 'district_id', 'ward_id', 'id');
const KEPT_DISTRICTS = 1000;

async function* unitsFromTable(plan: Plan) {
  const { problems } = plan;
  for await (const rows of readTable(plan, UNIT_COLUMNS)) {
    const units: Unit[] = [];
    for (const row of rows) {
      const parents = { province_id: 0, district_id: 0, ward_id: 0 };
      for (const level of LEVELS) {
        const [id, name] = [row[`${level}_id`], row[`${level}_name`]];
        if (!id !== !name) problems.add(row.place, `${level}_id and ${level}_name must be given together`);
        if (!id || !name) continue;
        const unit = { ...parents, level, id, name };
        if (problems.requireSame(row.place, `${level} ${id}`, unit)) units.push(unit);
        parents[`${level}_id`] = id;
      }
    }
    yield units;
  }
}

async function* streetsIn(plan: Plan) {
  const wardsByDistrict = new BoundedMap<string, Unit[]>(KEPT_DISTRICTS);
  for await (const rows of readTable(plan, STREET_COLUMNS)) {
    const streets: Unit[] = [];
    for (const { place, province_id, district_id = 0, ward_id, street_id: id, street_name: name } of rows) {
      const district = `province ${province_id}, district ${district_id}`;
      const wards =
        wardsByDistrict.get(district) ??
        wardsByDistrict.keep(district, await unitsUnder(plan.store, 'ward', { province_id, district_id }));
      if (!wards.some((ward) => hasId(ward, ward_id)))
        plan.problems.add(place, `${district} has no ward ${ward_id}`);
      plan.problems.requireFirst(place, `street ${id} of ward ${ward_id}`);
      streets.push({ level: 'street', province_id, district_id, ward_id, id, name });
    }
    yield streets;
  }
}

/** Gives how many units of each level take the place of the stored ones. */
async function replace(plan: Plan, levels: readonly string[], lists: AsyncIterable<Unit[]> | Unit[][]) {
  const counts = new Map(levels.map((level) => [level, 0]));
  for await (const units of lists) {
    for (const unit of units) {
      plan.problems.earlier('', keyOf(UNITS, unit));
      counts.set(unit.level, (counts.get(unit.level) ?? 0) + 1);
    }
    for (let start = 0; start < units.length; start += BATCH_ROWS)
      await plan.put(UNITS, units.slice(start, start + BATCH_ROWS));
  }
  await plan.withdraw(
    UNITS,
    (unit) => counts.has(String(unit.level)) && !plan.problems.cameUp(keyOf(UNITS, unit)),
  );
  return counts;
}

const summarise = (counts: Map<string, number>) =>
  `Imported ${Array.from(counts, ([level, count]) => `${level}s: ${count}`).join(', ')}.`;

export const importLocations: Importer = {
  summary: 'All provinces, districts and wards, as a table or JSON, in place of the built-in ones.',
  async plan(plan) {
    const isJson = /^\s*[[{]/.test(plan.file.toString('utf8', 0, 1000));
    const lists = isJson ? [unitsFromJson(plan.file.toString(), plan.problems)] : unitsFromTable(plan);
    const counts = await replace(plan, LEVELS, lists);
    if (!counts.get('ward')) throw new OperatorError(['  The file holds no wards.', ...plan.notes].join(' '));
    return summarise(counts);
  },
};

export const importStreets: Importer = {
  summary: 'All streets, by ward.',
  plan: async (plan) => summarise(await replace(plan, ['street'], streetsIn(plan))),
};
