import { CellError, code, whole, words, type Cell } from '../../platform/imports/cells';
import { target, type Importer } from '../../platform/imports/plan';
import { column, optionalColumn, Table } from '../../platform/imports/table';

export const USUAL_TIMES = '08:00 10:00 14:00 16:00';

/** `8:00, 14h30` gives `08:00 14:30`. A spreadsheet adds seconds to a lone time. */
const times: Cell<string> = (text) => {
  const read = text
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map((time) => {
      const [, hour, minute = '00'] = /^([01]?\d|2[0-3])[:hg]([0-5]\d)?(?::00)?$/i.exec(time) ?? [];
      if (!hour) throw new CellError('must be times of the 24-hour clock, such as 08:00 14:30');
      return `${hour.padStart(2, '0')}:${minute}`;
    });
  return [...new Set(read)].sort().join(' ') || USUAL_TIMES;
};

const COLUMNS = {
  service_id: column(code, 'mã dịch vụ'),
  title: column(words(), 'tên dịch vụ'),
  capacity: column(whole(1, 10_000), 'số lượt'),
  description: optionalColumn(words(), 'mô tả'),
  times: optionalColumn(times, 'khung giờ'),
};

const SERVICES = target('appointment_services', 'id');

export const importServices: Importer = {
  summary: 'All services that can be booked. One left out is withdrawn, and its appointments stand.',
  async plan(plan) {
    let count = 0;
    for await (const rows of new Table(plan, COLUMNS).batches()) {
      const services = rows.map(
        ({ place, service_id: id, description = '', times = USUAL_TIMES, ...row }) => {
          plan.problems.requireFirst(place, `service ${id}`);
          return { ...row, id, description, times, position: count++ };
        },
      );
      await plan.put(SERVICES, services);
    }
    const withdrawn = await plan.withdraw(
      SERVICES,
      ({ id }) => !plan.problems.cameUp(`service ${String(id)}`),
      { set: { capacity: 0 } },
    );
    return `Imported services: ${count}, withdrawn: ${withdrawn}.`;
  },
};
