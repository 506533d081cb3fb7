import type { Database } from '../../platform/database/tables';
import { code, paragraphs, words } from '../../platform/imports/cells';
import { findStored, storeChange, type Values } from '../../platform/imports/changes';
import { moment } from '../../platform/imports/date-cells';
import { target, type Importer } from '../../platform/imports/plan';
import { clearableColumn, column } from '../../platform/imports/columns';
import { readTable } from '../../platform/imports/table';

const DESCRIPTION_LIMIT = 4_000;

const COLUMNS = {
  incident_id: column(code, 'mã sự cố'),
  name: column(words(), 'tên sự cố'),
  occurred_at: column(moment, 't_occur', 'thời gian xảy ra'),
  customers: column(words(), 'số khách hàng bị ảnh hưởng'),
  description: clearableColumn(paragraphs(DESCRIPTION_LIMIT), 'mô tả', 'mô tả sự cố'),
};

const INCIDENTS = target('incidents', 'id');

/** A decision must stay with the words that it was made on. */
async function undecided<Row extends Partial<Values>>(db: Database, rows: Row[]): Promise<Row[]> {
  const stored = await findStored(
    db,
    INCIDENTS,
    rows.map(({ id }) => ({ id: String(id) })),
  );
  return rows.filter(({ id }) => !stored.get(String(id))?.decision);
}

export const importIncidents: Importer = {
  summary: 'Adds incidents to confirm, and updates those that are still undecided.',
  async plan(plan) {
    let [written, decided] = [0, 0];
    for await (const rows of readTable(plan, COLUMNS)) {
      const incidents = rows.map(({ incident_id: id, ...row }) => {
        plan.problems.requireFirst(row.place, `incident ${id}`);
        return { ...row, id };
      });
      const open = await undecided(plan.store.db, incidents);
      await plan.put(INCIDENTS, open, { description: '' });
      written += open.length;
      decided += rows.length - open.length;
    }
    return `Imported incidents: ${written}.${decided ? ` Already decided, and left unchanged: ${decided}.` : ''}`;
  },
  async store(change, store) {
    const rows = await undecided(store.db, change.rows);
    if (rows.length) await storeChange({ ...change, rows }, store);
  },
};
