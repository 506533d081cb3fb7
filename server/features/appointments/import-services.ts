import { code, whole, words } from '../../platform/imports/cells';
import { timesOfDay } from '../../platform/imports/date-cells';
import { target, type Importer } from '../../platform/imports/plan';
import { clearableColumn, column } from '../../platform/imports/columns';
import { readTable } from '../../platform/imports/table';

export const USUAL_TIMES = '08:00 10:00 14:00 16:00';

const COLUMNS = {
  service_id: column(code, 'mã dịch vụ'),
  title: column(words(), 'tên dịch vụ'),
  capacity: column(whole(1, 10_000), 'số lượt', 'sức chứa'),
  description: clearableColumn(words(), 'mô tả'),
  times: clearableColumn(timesOfDay, 'khung giờ', 'giờ hẹn'),
};

const SERVICES = target('appointment_services', 'id');

export const importServices: Importer = {
  summary: 'All services that can be booked. One left out is withdrawn, and its appointments stand.',
  async plan(plan) {
    let count = 0;
    for await (const rows of readTable(plan, COLUMNS)) {
      const services = rows.map(({ service_id: id, ...row }) => {
        plan.problems.requireFirst(row.place, `service ${id}`);
        return { ...row, id, position: count++ };
      });
      await plan.put(SERVICES, services, { description: '', times: USUAL_TIMES });
    }
    const withdrawn = await plan.withdraw(
      SERVICES,
      ({ id }) => !plan.problems.cameUp(`service ${String(id)}`),
      { set: { capacity: 0 } },
    );
    return `Imported services: ${count}, withdrawn: ${withdrawn}.`;
  },
};
