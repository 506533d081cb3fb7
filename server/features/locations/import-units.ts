import type { Importer } from '../../feature';
import { inBatches } from '../../import/batches';
import { whole, words } from '../../import/cells';
import { decodeText } from '../../import/decode-text';
import { column, optionalColumn, readTable } from '../../import/table';
import { OperatorError } from '../../operator-error';
import type { Store } from '../../services';
import { hasId, unitsUnder, type Unit } from './units';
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

function unitsFromCsv(text: string) {
  const { rows, problems, note } = readTable(text, UNIT_COLUMNS);
  const units: Unit[] = [];
  for (const row of rows) {
    const parents = { province_id: 0, district_id: 0, ward_id: 0 };
    for (const level of LEVELS) {
      const [id, name] = [row[`${level}_id`], row[`${level}_name`]];
      if (!id !== !name) problems.add(row.place, `${level}_id and ${level}_name must be given together`);
      if (!id || !name) continue;
      const unit = { ...parents, level, id, name };
      if (problems.requireSame(row.place, `${level} ${id}`, JSON.stringify(unit))) units.push(unit);
      parents[`${level}_id`] = id;
    }
  }
  problems.throwIfAny();
  return { units, note };
}

async function replace({ db }: Store, levels: readonly Unit['level'][], units: Unit[]) {
  await db.deleteFrom('locations').where('level', 'in', levels).execute();
  await inBatches(units, (batch) => db.insertInto('locations').values(batch).execute());
  const counts = levels.map((level) => `${level}s: ${units.filter((unit) => unit.level === level).length}`);
  return `Imported ${counts.join(', ')}.`;
}

export const importLocations: Importer = {
  summary: 'All provinces, districts and wards, as CSV or JSON, in place of the built-in ones.',
  async load(file, store) {
    const text = decodeText(file);
    const { units, note } = /^\s*[[{]/.test(text)
      ? { units: unitsFromJson(text), note: '' }
      : unitsFromCsv(text);
    if (!units.some(({ level }) => level === 'ward'))
      throw new OperatorError(`  The file holds no wards.${note}`);
    return (await replace(store, LEVELS, units)) + note;
  },
};

export const importStreets: Importer = {
  summary: 'All streets, by ward.',
  async load(file, store) {
    const { rows, problems, note } = readTable(decodeText(file), STREET_COLUMNS);
    const wardsByDistrict = new Map<string, Unit[]>();
    const streets: Unit[] = [];
    for (const { place, province_id, district_id = 0, ward_id, street_id: id, street_name: name } of rows) {
      const district = `province ${province_id}, district ${district_id}`;
      const wards =
        wardsByDistrict.get(district) ?? (await unitsUnder(store, 'ward', { province_id, district_id }));
      wardsByDistrict.set(district, wards);
      if (!wards.some((ward) => hasId(ward, ward_id)))
        problems.add(place, `${district} has no ward ${ward_id}`);
      problems.requireFirst(place, `street ${id} of ward ${ward_id}`);
      streets.push({ level: 'street', province_id, district_id, ward_id, id, name });
    }
    problems.throwIfAny();
    return (await replace(store, ['street'], streets)) + note;
  },
};
