import { OperatorError } from '../operator-error';
import { CellError, type Cell } from './cells';
import { BATCH_ROWS } from './changes';
import { DateOrder, readsDates } from './date-cells';
import type { Plan } from './plan';
import { quote } from './problems';
import { findHeader, headingKey, rowsOf, unwrap } from './sheet';

const BATCH_CHARACTERS = 250_000;
const FORMULA_ERROR = /^#(N\/A|(REF|VALUE|NUM|NULL|DIV\/0)!|NAME\?)$/;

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
export type Row<Given extends Columns> = { [Name in keyof Given]: ReturnType<Given[Name]['cell']> } & {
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

/** A CSV file, read by its header. Its mistakes and notes go to the plan. */
export class Table<Given extends Columns> {
  /** The columns that nothing reads and that hold values, once the rows have been read. */
  readonly unread = new Set<string>();
  private readonly header;
  private readonly names;
  private readonly readers;
  private readonly width;

  constructor(
    private readonly plan: Plan,
    columns: Given,
  ) {
    const byHeading = new Map(
      Object.entries(columns).flatMap(([name, { aliases }]) =>
        [name, ...aliases].map((heading) => [headingKey(heading), name] as const),
      ),
    );
    this.header = findHeader(plan.file, new Set(byHeading.keys()));
    const names = this.header.cells.map((heading) => byHeading.get(headingKey(heading)));
    checkHeader(columns, names);
    this.names = names;
    this.readers = Object.entries(columns).map(([name, given]) => ({
      ...given,
      name,
      at: names.indexOf(name),
    }));
    this.width = this.header.cells.findLastIndex(Boolean) + 1;
  }

  /** Those of `wanted` that the file has. */
  has<Name extends keyof Given & string>(wanted: readonly Name[]): Name[] {
    return wanted.filter((name) => this.names.includes(name));
  }

  private read(cells: string[]) {
    const row: Record<string, unknown> = {};
    const faults = [];
    for (const { name, cell, required, at } of this.readers) {
      const text = cells[at];
      try {
        if (text && FORMULA_ERROR.test(text))
          throw new CellError("is a spreadsheet's error. Mend its formula");
        row[name] = text ? cell(text) : undefined;
        if (!text && required) faults.push(`${name} is empty`);
      } catch (error) {
        if (!(error instanceof CellError)) throw error;
        faults.push(`${name} ${quote(text ?? '')} ${error.message}`);
      }
    }
    return { row, faults };
  }

  /** A stray quotation mark at a cell's start takes in every row down to the next one, and the result is valid CSV. */
  private holdsOtherRows(cells: string[]): boolean {
    const { delimiter } = this.header;
    if (!cells.some((cell) => /[\r\n]/.test(cell) && cell.includes(delimiter))) return false;
    const [, ...laterLines] = cells.join(delimiter).split(/[\r\n]+/);
    return laterLines.some((line) => {
      const inner = line.split(delimiter).map(unwrap);
      // Prose holds commas, but not a whole row's worth of tabs.
      return delimiter === '\t' && inner.length >= this.width ? true : !this.read(inner).faults.length;
    });
  }

  private misshapen(raw: string[], cells: string[]): string | undefined {
    if (this.holdsOtherRows(raw))
      return 'a cell starts with a quotation mark, which takes in the rows below it. Remove the mark, or save the file from a spreadsheet';
    return cells.slice(this.width).some(Boolean)
      ? 'has more cells than the header. Put quotes around a value that holds the separator'
      : undefined;
  }

  /** The good rows, some hundreds at a time. */
  async *batches(): AsyncGenerator<Row<Given>[]> {
    const { plan, header, names } = this;
    const dates = new DateOrder();
    const dateColumns = this.readers.filter(({ cell }) => readsDates(cell));
    const headerLine = header.cells.join();
    let [batch, characters, number, isEmpty] = [[] as Row<Given>[], 0, 0, true];
    for await (const raw of rowsOf(plan.file, header.delimiter, plan.onRead)) {
      if (number++ % BATCH_ROWS === 0) await plan.carryOn();
      const cells = raw.map(unwrap);
      const line = cells.join();
      if (number <= header.index + 1 || !cells.some(Boolean) || line === headerLine) continue;
      isEmpty = false;
      const place = `row ${number}`;
      const shape = this.misshapen(raw, cells);
      const { row, faults } = shape ? { row: {}, faults: [shape] } : this.read(cells);
      for (const fault of faults) plan.problems.add(place, fault);
      if (faults.length) continue;
      for (const { at } of dateColumns) dates.see(cells[at] ?? '');
      cells.forEach((cell, at) => cell && !names[at] && this.unread.add(header.cells[at] ?? ''));
      batch.push(Object.assign(row, { place }) as Row<Given>);
      characters += line.length;
      if (batch.length < BATCH_ROWS && characters < BATCH_CHARACTERS) continue;
      yield batch;
      [batch, characters] = [[], 0];
    }
    if (isEmpty) throw new OperatorError('  There are no rows under the header.');
    if (batch.length) yield batch;
    // So that a misspelt optional column or a misread date is noticed.
    const ignored = header.cells.filter((heading, at) => heading && !names[at]);
    if (ignored.length) plan.notes.push(`Ignored columns: ${ignored.map(quote).join(', ')}.`);
    if (dates.note) plan.notes.push(dates.note);
  }
}
