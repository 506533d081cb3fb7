import { string, type } from 'superstruct';
import { appointmentsPath } from '../../../src/contract/appointments';
import { signedIn } from '../../auth/guards';
import type { Feature } from '../../feature';
import { events, Nothing, read } from '../../http/route';
import { book } from './book';
import { cancel, listAppointments } from './history';
import { importServices, USUAL_TIMES } from './import-services';
import { openDays, serviceOnOffer, servicesOnOffer } from './slots';

const SAMPLES = [
  {
    id: 'internet',
    title: 'Kiểm tra Internet và Wi-Fi',
    description: 'Đo sóng, xử lý mạng chậm hoặc chập chờn',
  },
  { id: 'may-tinh', title: 'Sửa và cài đặt máy tính', description: 'Vệ sinh máy, cài phần mềm, diệt mã độc' },
  { id: 'camera', title: 'Khảo sát lắp camera', description: 'Tư vấn vị trí lắp đặt tại nhà' },
];

export const feature: Feature = {
  routes: (settings) => [
    events(appointmentsPath(settings), signedIn, {
      get_services: read(Nothing, (_data, { db }) =>
        servicesOnOffer(db).select(['id', 'title', 'description']).orderBy('position').execute(),
      ),
      get_slots: read(type({ service_id: string() }), async (data, call) =>
        openDays(call, await serviceOnOffer(call.db, data.service_id)),
      ),
      book,
      get_list: listAppointments,
      cancel,
    }),
  ],
  importers: { 'appointment-services': importServices },
  async sharedSamples({ db }) {
    const services = SAMPLES.map((service, position) => ({
      ...service,
      times: USUAL_TIMES,
      capacity: 20,
      position,
    }));
    await db
      .insertInto('appointment_services')
      .values(services)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  },
};
