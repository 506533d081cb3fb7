import { USUAL_TIMES } from '../../features/appointments/import-services';
import type { Context } from '../../platform/services';

const SAMPLES = [
  {
    id: 'internet',
    title: 'Kiểm tra Internet và Wi-Fi',
    description: 'Đo sóng, xử lý mạng chậm hoặc chập chờn',
  },
  { id: 'may-tinh', title: 'Sửa và cài đặt máy tính', description: 'Vệ sinh máy, cài phần mềm, diệt mã độc' },
  { id: 'camera', title: 'Khảo sát lắp camera', description: 'Tư vấn vị trí lắp đặt tại nhà' },
];

export async function addSampleServices({ db }: Context) {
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
}
