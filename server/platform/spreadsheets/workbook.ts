// Writes an .xlsx. Unlike a CSV it types each cell, so text is never run as a formula, read in the wrong
// encoding or stripped of a leading zero. The library is large, so it is loaded on first use.
import { VIETNAM_OFFSET } from '../../../src/contract/rules/dates';

type Value = string | number | Date;

interface SheetRow {
  cells: Value[];
  bold?: boolean;
}

export const WORKBOOK_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

const FORMATS = { text: '@', amount: '#,##0', time: 'dd\\/mm\\/yyyy hh:mm' };
const WIDTH = 24;
const FONT = { name: 'Calibri', size: 11 };

const formatOf = (value: Value) =>
  FORMATS[typeof value === 'string' ? 'text' : typeof value === 'number' ? 'amount' : 'time'];

/** A workbook's times have no zone, so they are moved to Vietnam's. Excel would decode `_x0041_` as a letter. */
function written(value: Value): Value {
  if (typeof value === 'string') return value.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');
  return typeof value === 'number' ? value : new Date(value.getTime() + VIETNAM_OFFSET);
}

/** A report that is small enough to be held in memory. */
export async function workbook(name: string, rows: SheetRow[]): Promise<Uint8Array> {
  const { writeXlsx } = await import('hucre/xlsx');
  const styles = rows.flatMap(({ cells, bold }, row) =>
    cells.map(
      (value, at) =>
        [`${row},${at}`, { style: { numFmt: formatOf(value), font: { ...FONT, bold } } }] as const,
    ),
  );
  const length = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const sheet = {
    name,
    columns: Array.from({ length }, () => ({ width: WIDTH })),
    rows: rows.map(({ cells }) => cells.map(written)),
    cells: new Map(styles),
  };
  return writeXlsx({ sheets: [sheet], stringMode: 'inline', defaultFont: FONT });
}

/**
 * A list of any length, for an answer's body. Rows are asked for only as fast as the stream is read, and those
 * that do not fit Excel's 1,048,576 go on in further sheets under the same headings.
 */
export async function streamedWorkbook(
  name: string,
  headings: Record<string, keyof typeof FORMATS>,
  rows: AsyncIterable<Value[]> | Iterable<Value[]>,
): Promise<ReadableStream<Uint8Array>> {
  const { writeXlsxStream } = await import('hucre/xlsx');
  async function* cells() {
    for await (const row of rows) yield row.map(written);
  }
  const columns = Object.entries(headings).map(([header, kind]) => ({
    header,
    width: WIDTH,
    numFmt: FORMATS[kind],
  }));
  return writeXlsxStream(cells(), { name, columns, freezePane: { rows: 1 } });
}
