// Finds a file's header: on which sheet, with which separator, and under how many titles.
import { searchText } from '../../../src/contract/rules/search-text';
import { visible } from '../../../src/contract/rules/words';
import { OperatorError } from '../operator-error';
import { csvSheets } from '../spreadsheets/csv-sheets';
import type { Sheet } from '../spreadsheets/sheet';
import { decodeText } from './decode-text';
import { quote } from './problems';

/** How many rows of titles and notes may stand above the header. */
const HEADER_WITHIN = 30;
const [ZIP, OLD_OFFICE] = ['504b0304', 'd0cf11e0'];

/** A heading as it is compared: `Package ID`, `package_id` and `Giá (VNĐ)` lose their case, spacing and notes. */
export const headingKey = (heading: string) =>
  searchText(heading.slice(0, 200).replace(/\(.*\)/s, '')).replaceAll(' ', '');

/** Spreadsheets are made to keep a leading zero with `'0912…` or `="0912…"`. */
export const unwrap = (cell: string) =>
  cell &&
  visible(cell)
    .trim()
    .replace(/^="(.*)"$|^'(\d.*)$|^"([^"]*)"$/, '$1$2$3');

/** A workbook as it is, and any other file as text in UTF-8. As bytes, the text lies outside the heap. */
export function normalised(bytes: Uint8Array): Buffer {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const start = file.toString('hex', 0, 4);
  if (start !== OLD_OFFICE) return start === ZIP ? file : Buffer.from(decodeText(file));
  throw new OperatorError(
    '  The file is an old .xls workbook, or has a password. Save it as .xlsx, without a password.',
  );
}

async function sheetsOf(file: Buffer): Promise<Sheet[]> {
  if (file.toString('hex', 0, 4) !== ZIP) return csvSheets(file);
  // Its libraries are large, so they are loaded on first use.
  const { workbookSheets } = await import('../spreadsheets/workbook-sheets');
  return workbookSheets(file);
}

export interface Header {
  sheet: Sheet;
  number: number;
  cells: string[];
  /** The column that each cell means, if any. */
  names: (string | undefined)[];
}

const known = ({ names }: Header) => names.filter(Boolean).length;

/** Of a sheet's first rows, the one that names the most columns. */
async function headerOf(sheet: Sheet, byHeading: Map<string, string>): Promise<Header> {
  const headerAt = (number: number, cells: string[]) => {
    const names = cells.map((cell) => (cell ? byHeading.get(headingKey(cell)) : undefined));
    return { sheet, number, cells, names };
  };
  let best = headerAt(0, []);
  let above = best;
  for (const { number, cells } of await sheet.top(HEADER_WITHIN)) {
    const own = headerAt(number, cells.map(unwrap));
    // Where headings take two rows, one that is merged over both stands in the upper row alone.
    const upper = above.number === number - 1 && known(own) ? above.cells : [];
    const length = Math.max(own.cells.length, upper.length);
    const joined = Array.from({ length }, (_, at) => [own.cells[at], upper[at]].find(Boolean) ?? '');
    const both = headerAt(number, joined);
    const candidate = known(both) > known(own) ? both : own;
    if (known(candidate) > known(best)) best = candidate;
    above = own;
  }
  return best;
}

/** Refuses a file in which no sheet has the `required` columns, or more than one has. */
export async function findHeader(file: Buffer, byHeading: Map<string, string>, required: string[]) {
  const headers = [];
  for (const sheet of await sheetsOf(file)) headers.push(await headerOf(sheet, byHeading));
  headers.sort((one, other) => known(other) - known(one));
  const lacking = ({ names }: Header) => required.filter((name) => !names.includes(name));
  const whole = headers.filter((header) => !lacking(header).length);
  const header = whole[0] ?? headers[0];
  const sheetNames = (some: Header[]) => some.flatMap(({ sheet }) => (sheet.name ? [quote(sheet.name)] : []));
  if (!header || lacking(header).length === required.length) {
    throw new OperatorError(
      `  No header row was found in the first ${HEADER_WITHIN} rows. It must name the columns ${required.join(', ')}.`,
    );
  }
  const [name] = sheetNames([header]);
  if (!whole.length) {
    const where = name ? ` of the sheet ${name}` : '';
    throw new OperatorError(`  The header row${where} lacks these columns: ${lacking(header).join(', ')}.`);
  }
  if (sheetNames(whole).length > 1) {
    throw new OperatorError(
      `  The sheets ${sheetNames(whole).join(', ')} all have these columns. Put the rows on one, and hide or delete the others.`,
    );
  }
  const twice = header.names.find((one, index) => one && header.names.indexOf(one) !== index);
  if (twice) throw new OperatorError(`  Two columns of the header row mean ${twice}. Remove or rename one.`);
  return { header, note: name && headers.length > 1 ? `Only the sheet ${name} was read.` : '' };
}
