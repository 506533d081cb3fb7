import { CsvError, parse } from 'csv-parse/sync';
import { searchText } from '../../src/contract/rules/search-text';
import { OperatorError } from '../operator-error';

const DELIMITERS = [',', ';', '\t', '|'];
/** How many rows of titles and notes may stand above the header. */
const HEADER_WITHIN = 30;

/** A heading as it is compared: `Package ID`, `package_id` and `Giá (VNĐ)` lose their case, spacing and notes. */
export const headingKey = (heading: string) => searchText(heading.replace(/\(.*\)/, '')).replaceAll(' ', '');

/** Spreadsheets are made to keep a leading zero with `'0912…` or `="0912…"`. */
const unwrap = (cell: string) =>
  cell
    .replace(/[\u200b-\u200f\u202a-\u202e\ufeff]/g, '')
    .trim()
    .replace(/^="(.*)"$|^'(\d.*)$|^"([^"]*)"$/, '$1$2$3');

function rowsOf(text: string, delimiter: string, to?: number): string[][] {
  const lenient = { relax_column_count: true, relax_quotes: true, skip_records_with_error: to !== undefined };
  const rows = parse(text, { ...lenient, delimiter, to, record_delimiter: ['\r\n', '\n', '\r'] });
  return rows.map((row) => row.map(unwrap));
}

/** The rows of a CSV text, and which of them is the header: the one that names the most of `headings`. */
export function readSheet(text: string, headings: Set<string>) {
  let best = { known: 0, delimiter: ',', headerIndex: 0 };
  try {
    for (const delimiter of DELIMITERS) {
      rowsOf(text, delimiter, HEADER_WITHIN).forEach((row, headerIndex) => {
        const known = row.filter((cell) => headings.has(headingKey(cell))).length;
        if (known > best.known) best = { known, delimiter, headerIndex };
      });
    }
    return { rows: rowsOf(text, best.delimiter), headerIndex: best.headerIndex };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const problem =
      error.code === 'CSV_QUOTE_NOT_CLOSED' ? 'a quotation mark is never closed' : error.message;
    throw new OperatorError(`  row ${Number(error.records) + 1}: ${problem}.`);
  }
}
