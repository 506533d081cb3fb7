import type { Importer } from '../../feature';
import { CellError, code, whole, words, type Cell } from '../../import/cells';
import { decodeText } from '../../import/decode-text';
import { column, optionalColumn, readTable } from '../../import/table';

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

export const importServices: Importer = {
  summary: 'All services that can be booked. One left out is withdrawn, and its appointments stand.',
  async load(file, { db }) {
    const { rows, problems, note } = readTable(decodeText(file), COLUMNS);
    for (const row of rows) problems.requireFirst(row.place, `service ${row.service_id}`);
    problems.throwIfAny();
    const before = await db
      .updateTable('appointment_services')
      .set({ capacity: 0 })
      .where('capacity', '>', 0)
      .returning('id')
      .execute();
    for (const [position, row] of rows.entries()) {
      const { service_id: id, title, capacity, description = '', times = USUAL_TIMES } = row;
      const service = { id, title, capacity, description, times, position };
      await db
        .insertInto('appointment_services')
        .values(service)
        .onConflict((conflict) => conflict.column('id').doUpdateSet(service))
        .execute();
    }
    const withdrawn = before.filter(({ id }) => !rows.some((row) => row.service_id === id));
    return `Imported services: ${rows.length}, withdrawn: ${withdrawn.length}.${note}`;
  },
};
