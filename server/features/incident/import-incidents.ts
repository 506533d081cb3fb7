import type { Importer } from '../../feature';
import { fromNewRow, inBatches } from '../../import/batches';
import { code, paragraphs, words } from '../../import/cells';
import { moment } from '../../import/date-cells';
import { decodeText } from '../../import/decode-text';
import { column, optionalColumn, readTable } from '../../import/table';

const DESCRIPTION_LIMIT = 4_000;

const COLUMNS = {
  incident_id: column(code, 'mã sự cố'),
  name: column(words(), 'tên sự cố'),
  occurred_at: column(moment, 't_occur', 'thời gian xảy ra'),
  customers: column(words(), 'số khách hàng bị ảnh hưởng'),
  description: optionalColumn(paragraphs(DESCRIPTION_LIMIT), 'mô tả', 'mô tả sự cố'),
};

export const importIncidents: Importer = {
  summary: 'Adds incidents to confirm, and updates those that are still undecided.',
  async load(file, { db }) {
    const { rows, problems, has, note } = readTable(decodeText(file), COLUMNS);
    for (const row of rows) problems.requireFirst(row.place, `incident ${row.incident_id}`);
    problems.throwIfAny();

    const given = (['name', 'occurred_at', 'customers', 'description'] as const).filter(has);
    const incidents = rows.map(({ place, incident_id, description = '', ...row }) => ({
      ...row,
      id: incident_id,
      description,
    }));
    let written = 0;
    await inBatches(incidents, async (batch) => {
      const ids = await db
        .insertInto('incidents')
        .values(batch)
        .onConflict((conflict) =>
          conflict
            .column('id')
            .doUpdateSet(fromNewRow(given))
            // A decision must stay with the words that it was made on.
            .where('incidents.decision', 'is', null),
        )
        .returning('id')
        .execute();
      written += ids.length;
    });
    const decided = incidents.length - written;
    return `Imported incidents: ${written}.${decided ? ` Already decided, and left unchanged: ${decided}.` : ''}${note}`;
  },
};
