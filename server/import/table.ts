import { OperatorError } from '../operator-error';
import { CellError, type Cell } from './cells';
import { dateOrderNote, readsDates } from './date-cells';
import { Problems, quote } from './problems';
import { headingKey, readSheet } from './sheet';

interface Column<Value> {
  cell: Cell<Value>;
  /** Other headings that mean this column. */
  aliases: string[];
  required: boolean;
}

export const column = <Value>(cell: Cell<Value>, ...aliases: string[]): Column<Value> => ({
  cell,
  aliases,
  required: true,
});

/** May be left empty, or left out. */
export const optionalColumn = <Value>(
  cell: Cell<Value>,
  ...aliases: string[]
): Column<Value | undefined> => ({
  cell,
  aliases,
  required: false,
});

type Columns = Record<string, Column<unknown>>;
/** `place` is such as "row 7", counted as a spreadsheet does. */
type Row<Given extends Columns> = { [Name in keyof Given]: ReturnType<Given[Name]['cell']> } & {
  place: string;
};

function checkHeader(columns: Columns, names: (string | undefined)[]) {
  const required = Object.keys(columns).filter((name) => columns[name]?.required);
  const missing = required.filter((name) => !names.includes(name));
  if (missing.length === required.length) {
    throw new OperatorError(`  No header row was found. It must name the columns ${required.join(', ')}.`);
  }
  if (missing.length) throw new OperatorError(`  The header row lacks these columns: ${missing.join(', ')}.`);
  const twice = names.find((name, index) => name && names.indexOf(name) !== index);
  if (twice) throw new OperatorError(`  Two columns of the header row mean ${twice}. Remove or rename one.`);
}

function readCell(name: string, { cell, required }: Column<unknown>, text: string) {
  if (!text) return required ? { problem: `${name} is empty` } : {};
  try {
    return { value: cell(text) };
  } catch (error) {
    if (!(error instanceof CellError)) throw error;
    return { problem: `${name} ${quote(text)} ${error.message}` };
  }
}

/** The good rows of a CSV text. The caller adds its own checks to `problems`, and then calls `throwIfAny`. */
export function readTable<Given extends Columns>(text: string, columns: Given) {
  const byHeading = new Map(
    Object.entries(columns).flatMap(([name, { aliases }]) =>
      [name, ...aliases].map((heading) => [headingKey(heading), name] as const),
    ),
  );
  const sheet = readSheet(text, new Set(byHeading.keys()));
  const header = sheet.rows[sheet.headerIndex] ?? [];
  const names = header.map((heading) => byHeading.get(headingKey(heading)));
  checkHeader(columns, names);

  const width = header.findLastIndex(Boolean) + 1;
  const problems = new Problems();
  const dates: string[] = [];
  const rows = sheet.rows.flatMap((cells, index) => {
    if (index <= sheet.headerIndex || !cells.some(Boolean) || cells.join() === header.join()) return [];
    const place = `row ${index + 1}`;
    if (cells.slice(width).some(Boolean)) {
      problems.add(
        place,
        'has more cells than the header. Put quotes around a value that holds the separator',
      );
      return [];
    }
    const read = Object.entries(columns).map(([name, given]) => {
      const text = cells[names.indexOf(name)] ?? '';
      if (readsDates(given.cell)) dates.push(text);
      return { name, ...readCell(name, given, text) };
    });
    for (const { problem } of read) if (problem) problems.add(place, problem);
    if (read.some(({ problem }) => problem)) return [];
    return [{ ...Object.fromEntries(read.map(({ name, value }) => [name, value])), place } as Row<Given>];
  });
  if (!rows.length) {
    problems.throwIfAny();
    throw new OperatorError('  There are no rows under the header.');
  }
  const ignored = header.filter((heading, index) => heading && !names[index]);
  return {
    rows,
    problems,
    has: (name: keyof Given & string) => names.includes(name),
    /** For the end of the summary, so that a misspelt optional column or a misread date is noticed. */
    note:
      (ignored.length ? ` Ignored columns: ${ignored.map(quote).join(', ')}.` : '') + dateOrderNote(dates),
  };
}
