import * as calls from '../../../src/contract/appointments';
import type { Feature } from '../../platform/feature';
import { read } from '../../platform/http/read';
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
  handlers: [
    read(calls.listServices, (_data, { db }) =>
      servicesOnOffer(db).select(['id', 'title', 'description']).orderBy('position').execute(),
    ),
    read(calls.listOpenDays, async (data, call) =>
      openDays(call, await serviceOnOffer(call.db, data.service_id)),
    ),
    book,
    listAppointments,
    cancel,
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
