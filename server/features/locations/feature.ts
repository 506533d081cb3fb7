import { defaulted, type } from 'superstruct';
import { servicePath } from '../../../src/contract/service';
import { signedIn } from '../../auth/guards';
import type { Feature } from '../../feature';
import { numericId } from '../../http/body';
import { events, Nothing, read, type Call } from '../../http/route';
import { importLocations, importStreets } from './import-units';
import { addSampleStreets } from './samples';
import { unitsUnder, type Level } from './units';

const InProvince = type({ provinceId: numericId });
const InDistrict = type({ provinceId: numericId, districtId: defaulted(numericId, 0) });
const InWard = type({ provinceId: numericId, districtId: defaulted(numericId, 0), wardId: numericId });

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
  return { [`${level}s`]: units.map((unit) => ({ [`${level}Id`]: unit.id, [`${level}Name`]: unit.name })) };
}

export const feature: Feature = {
  routes: (settings) => [
    events(servicePath(settings), signedIn, {
      get_location_provinces: read(Nothing, (_data, call) => list(call, 'province', {})),
      get_location_districts: read(InProvince, ({ provinceId }, call) =>
        list(call, 'district', { provinceId }),
      ),
      get_location_wards: read(InDistrict, ({ provinceId, districtId }, call) =>
        list(call, 'ward', { provinceId, districtId }),
      ),
      get_location_streets: read(InWard, (data, call) => list(call, 'street', data)),
    }),
  ],
  importers: { locations: importLocations, streets: importStreets },
  sharedSamples: addSampleStreets,
};
