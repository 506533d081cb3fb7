import * as calls from '../../../src/contract/locations';
import type { Feature } from '../../platform/feature';
import { read } from '../../platform/http/read';
import type { Call } from '../../platform/http/route';
import { importLocations, importStreets } from './import-units';
import type { Level } from '../../platform/database/schema/locations';
import { unitsUnder, withFormerNames } from './units';

interface Asked {
  provinceId?: number;
  districtId?: number;
  wardId?: number;
}

async function list(call: Call, level: Level, { provinceId, districtId, wardId }: Asked) {
  const units = await unitsUnder(call, level, {
    province_id: provinceId,
    district_id: districtId,
    ward_id: wardId,
  });
  return (level === 'ward' ? await withFormerNames(units) : units).map(({ id, name, formerNames }) => ({
    [`${level}Id`]: id,
    [`${level}Name`]: name,
    formerNames,
  }));
}

export const feature: Feature = {
  handlers: [
    read(calls.listProvinces, async (_data, call) => ({ provinces: await list(call, 'province', {}) })),
    read(calls.listDistricts, async ({ provinceId }, call) => ({
      districts: await list(call, 'district', { provinceId }),
    })),
    read(calls.listWards, async ({ provinceId, districtId }, call) => ({
      wards: await list(call, 'ward', { provinceId, districtId }),
    })),
    read(calls.listStreets, async (data, call) => ({ streets: await list(call, 'street', data) })),
  ],
  importers: { locations: importLocations, streets: importStreets },
};
