import type { Database } from '../../platform/database/tables';
import { code, paragraphs, words } from '../../platform/imports/cells';
import { findStored, storeChange, type Values } from '../../platform/imports/changes';
import { moment } from '../../platform/imports/date-cells';
import { target, type Importer } from '../../platform/imports/plan';
import { column, optionalColumn, Table } from '../../platform/imports/table';

const DESCRIPTION_LIMIT = 4_000;

const COLUMNS = {
  incident_id: column(code, 'mã sự cố'),
  name: column(words(), 'tên sự cố'),
  occurred_at: column(moment, 't_occur', 'thời gian xảy ra'),
  customers: column(words(), 'số khách hàng bị ảnh hưởng'),
  description: optionalColumn(paragraphs(DESCRIPTION_LIMIT), 'mô tả', 'mô tả sự cố'),
};

const INCIDENTS = target('incidents', 'id');

/** A decision must stay with the words that it was made on. */
async function undecided<Row extends Values>(db: Database, rows: Row[]): Promise<Row[]> {
  const stored = await findStored(db, INCIDENTS, rows);
  return rows.filter(({ id }) => !stored.get(String(id))?.decision);
}

export const importIncidents: Importer = {
  summary: 'Adds incidents to confirm, and updates those that are still undecided.',
  async plan(plan) {
    const table = new Table(plan, COLUMNS);
    const given = table.has(['name', 'occurred_at', 'customers', 'description']);
    let [written, decided] = [0, 0];
    for await (const rows of table.batches()) {
      const incidents = rows.map(({ place, incident_id: id, description = '', ...row }) => {
        plan.problems.requireFirst(place, `incident ${id}`);
        return { ...row, id, description };
      });
      const open = await undecided(plan.store.db, incidents);
      await plan.put(INCIDENTS, open, given);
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
