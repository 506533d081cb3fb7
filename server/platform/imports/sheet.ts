import { Readable } from 'node:stream';
import { CsvError, parse as parseStream } from 'csv-parse';
import { parse } from 'csv-parse/sync';
import { searchText } from '../../../src/contract/rules/search-text';
import { visible } from '../../../src/contract/rules/words';
import { OperatorError } from '../operator-error';

const DELIMITERS = [',', ';', '\t', '|'];
/** How many rows of titles and notes may stand above the header. */
const HEADER_WITHIN = 30;
const CHUNK_BYTES = 64 * 1024;
const LONGEST_ROW = 1_000_000;

const LENIENT = { relax_column_count: true, relax_quotes: true, record_delimiter: ['\r\n', '\n', '\r'] };

const FAULTS: Record<string, string> = {
  CSV_QUOTE_NOT_CLOSED: 'a quotation mark is never closed',
  CSV_MAX_RECORD_SIZE: 'a quotation mark is never closed, or the row is longer than 1 MB',
};

/** A heading as it is compared: `Package ID`, `package_id` and `Giá (VNĐ)` lose their case, spacing and notes. */
export const headingKey = (heading: string) =>
  searchText(heading.slice(0, 200).replace(/\(.*\)/, '')).replaceAll(' ', '');

/** Spreadsheets are made to keep a leading zero with `'0912…` or `="0912…"`. */
export const unwrap = (cell: string) =>
  visible(cell)
    .trim()
    .replace(/^="(.*)"$|^'(\d.*)$|^"([^"]*)"$/, '$1$2$3');

/** The header of a CSV file in UTF-8: of its first rows, the one that names the most of `headings`. */
export function findHeader(file: Buffer, headings: Set<string>) {
  let best = { known: 0, delimiter: ',', index: 0, cells: [] as string[] };
  for (const delimiter of DELIMITERS) {
    const options = { ...LENIENT, delimiter, to: HEADER_WITHIN, skip_records_with_error: true };
    parse(file.subarray(0, CHUNK_BYTES), options).forEach((row, index) => {
      const cells = row.map(unwrap);
      const known = cells.filter((cell) => headings.has(headingKey(cell))).length;
      if (known > best.known) best = { known, delimiter, index, cells };
    });
  }
  return best;
}

/** Every row of the file, one at a time. `onRead` hears what share of it has been read. */
export async function* rowsOf(file: Buffer, delimiter: string, onRead: (share: number) => void) {
  function* chunks() {
    for (let start = 0; start < file.length; start += CHUNK_BYTES) {
      onRead(start / file.length);
      yield file.subarray(start, start + CHUNK_BYTES);
    }
  }
  const parser = parseStream({ ...LENIENT, delimiter, max_record_size: LONGEST_ROW });
  try {
    yield* Readable.from(chunks(), { objectMode: false }).pipe(parser) as AsyncIterable<string[]>;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new OperatorError(`  row ${Number(error.records) + 1}: ${FAULTS[error.code] ?? error.message}.`);
  }
}
