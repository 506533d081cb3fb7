// Writes an .xlsx. Unlike a CSV it types each cell, so text is never run as a formula, read in the wrong encoding or
// stripped of a leading zero. hucre cannot serve here: it streams only one table, and a report may have several.
import { once } from 'node:events';
import { PassThrough, Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import { partsAround, rowXml, sheetPath, sheetStart, SHEET_END, type SheetRow } from './workbook-xml';

export const WORKBOOK_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

const ROWS_A_SHEET = 1_048_576;
const CHUNK_LENGTH = 64 * 1024;

interface Table {
  name: string;
  /** They stay in view, and stand again on each further sheet. */
  headings?: string[];
  rows: AsyncIterable<SheetRow> | SheetRow[];
}

/** The sheets that one table takes. Each must be read to its end before the next is asked for. */
async function* sheetsOf({ name, headings, rows }: Table, mostRows: number) {
  const source = Array.isArray(rows) ? rows.values() : rows[Symbol.asyncIterator]();
  let next = await source.next();
  async function* chunks() {
    let number = 0;
    let xml = sheetStart(!!headings) + (headings ? rowXml({ cells: headings, bold: true }, ++number) : '');
    for (; !next.done && number < mostRows; next = await source.next()) {
      xml += rowXml(next.value, ++number);
      if (xml.length < CHUNK_LENGTH) continue;
      yield xml;
      xml = '';
    }
    yield xml + SHEET_END;
  }
  yield { name, chunks: chunks() };
  for (let part = 2; !next.done; part++) yield { name: `${name} ${part}`, chunks: chunks() };
}

async function fill(zip: ZipFile, tables: Table[], mostRows: number) {
  const names: string[] = [];
  for (const table of tables) {
    for await (const { name, chunks } of sheetsOf(table, mostRows)) {
      const sheet = Readable.from(chunks, { objectMode: false });
      zip.addReadStream(sheet, `xl/${sheetPath(names.push(name))}`);
      await once(sheet, 'end');
    }
  }
  for (const [path, xml] of Object.entries(partsAround(names))) zip.addBuffer(Buffer.from(xml), path);
  zip.end();
}

/**
 * Tables of any length. Rows are asked for only as fast as the stream is read, and those that do not fit one of
 * Excel's sheets go on in the next. A fault breaks the stream off, so that half a report never opens as a whole one.
 */
export function streamedWorkbook(tables: Table[], rowsASheet = ROWS_A_SHEET): Readable {
  const zip = new ZipFile();
  const output = zip.outputStream.pipe(new PassThrough());
  fill(zip, tables, rowsASheet).catch((error: unknown) => output.destroy(error as Error));
  return output;
}

/** A report that is small enough to be held in memory. */
export const workbook = (name: string, rows: SheetRow[]) => buffer(streamedWorkbook([{ name, rows }]));
