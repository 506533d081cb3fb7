import type { Importer } from '../../feature';
import { fromNewRow, inBatches } from '../../import/batches';
import { code, oneOf } from '../../import/cells';
import { decodeText } from '../../import/decode-text';
import { column, readTable } from '../../import/table';

const COLUMNS = {
  customer_id: column(code, 'mã khách hàng'),
  status: column(oneOf({ active: ['đang hoạt động', 'hoạt động'], suspended: ['tạm ngưng'] }), 'trạng thái'),
};

export const importCollaborators: Importer = {
  summary: 'Admits customers to the collaborator area, or suspends them.',
  async load(file, { db, now }) {
    const { rows, problems, note } = readTable(decodeText(file), COLUMNS);
    for (const row of rows) problems.requireFirst(row.place, `customer ${row.customer_id}`);
    problems.throwIfAny();
    await inBatches(rows, (batch) =>
      db
        .insertInto('collaborators')
        .values(batch.map(({ customer_id, status }) => ({ customer_id, status, created_at: now })))
        .onConflict((conflict) => conflict.column('customer_id').doUpdateSet(fromNewRow(['status'])))
        .execute(),
    );
    const active = rows.filter(({ status }) => status === 'active').length;
    return `Imported collaborators: ${active} active, ${rows.length - active} suspended.${note}`;
  },
};
