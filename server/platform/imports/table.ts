import { searchText } from '../../../src/contract/rules/search-text';
import { OperatorError } from '../operator-error';
import { NO_RESULT, type Merge } from '../spreadsheets/sheet';
import { CellError } from './cells';
import { BATCH_ROWS } from './changes';
import type { Columns, Row } from './columns';
import { DateOrder, readsDates } from './date-cells';
import { findHeader, headingKey, unwrap, type Header } from './header';
import type { Plan } from './plan';
import { Mentions, quote } from './problems';
import { datesAndLimits, watchUnknown } from './unknown-columns';

const BATCH_CHARACTERS = 250_000;
const LONGEST_GAP = 10_000;
const FORMULA_ERROR = /^#(N\/A|(REF|VALUE|NUM|NULL|DIV\/0|SPILL|CALC|ERROR)!|NAME\?)$/;
const CLEAR = /^\((none|xóa|xoá)\)$/i;
const TOTAL = /^((grand |sub ?)?totals?|sum|tong( cong| so| tien)?|cong)( \d.*)?$/;
const FIGURE = /^[-\d.,\s%₫đ]*(vn[dđ])?$|^=\?$/i;

/** A word such as `Tổng cộng`, with nothing beside it but sums. */
function isTotal(cells: string[]): boolean {
  const [label, ...others] = cells.filter((cell) => !FIGURE.test(cell));
  return !!label && !others.length && TOTAL.test(searchText(label));
}

/** Reads the lines under one header. */
class RowReader {
  readonly dates = new DateOrder();
  private readonly readers;
  private readonly width;

  constructor(
    columns: Columns,
    private readonly header: Header,
  ) {
    this.readers = Object.entries(columns).map(([name, given]) => ({
      ...given,
      name,
      at: header.names.indexOf(name),
    }));
    this.width = header.cells.findLastIndex(Boolean) + 1;
  }

  private values(cells: string[]) {
    const row: Record<string, unknown> = {};
    const faults = [];
    for (const { name, cell, required, canBeCleared, at } of this.readers) {
      const text = cells[at] ?? '';
      try {
        if (FORMULA_ERROR.test(text)) throw new CellError("is a spreadsheet's error. Mend its formula");
        if (text === NO_RESULT)
          faults.push(`${name} is a formula without a result. Open the workbook in Excel and save it again`);
        else if (canBeCleared && CLEAR.test(text)) row[name] = null;
        else if (text) row[name] = cell(text);
        else if (required) faults.push(`${name} is empty`);
      } catch (error) {
        if (!(error instanceof CellError)) throw error;
        faults.push(`${name} ${quote(text)} ${error.message}`);
      }
    }
    return { row, faults };
  }

  /** A stray quotation mark at a cell's start takes in every row down to the next one, and the result is valid CSV. */
  private holdsOtherRows(cells: string[], delimiter: string): boolean {
    if (!cells.some((cell) => /[\r\n]/.test(cell) && cell.includes(delimiter))) return false;
    const [, ...laterLines] = cells.join(delimiter).split(/[\r\n]+/);
    return laterLines.some((line) => {
      const inner = line.split(delimiter).map(unwrap);
      // Prose holds commas, but not a whole row's worth of tabs.
      return delimiter === '\t' && inner.length >= this.width ? true : !this.values(inner).faults.length;
    });
  }

  private misshapen(raw: string[], cells: string[]): string | undefined {
    const { delimiter } = this.header.sheet;
    if (!delimiter) return undefined;
    if (this.holdsOtherRows(raw, delimiter))
      return 'a cell starts with a quotation mark, which takes in the rows below it. Remove the mark, or save the file from a spreadsheet';
    return cells.slice(this.width).some(Boolean)
      ? 'has more cells than the header. Put quotes around a value that holds the separator'
      : undefined;
  }

  read(raw: string[], cells: string[]) {
    const shape = this.misshapen(raw, cells);
    const read = shape ? { row: {}, faults: [shape] } : this.values(cells);
    for (const { cell, at } of this.readers) if (readsDates(cell)) this.dates.see(cells[at] ?? '');
    return read;
  }
}

/** The lines under the header that hold something. */
async function* filledLines(plan: Plan, { sheet, number: headerNumber, cells: headings, names }: Header) {
  // Only the first of merged cells holds their value, and an amount may be meant for each row or for all together.
  function onMerge({ name, top, left, right }: Merge) {
    if (top <= headerNumber || !names.slice(left, right + 1).some(Boolean)) return;
    throw new OperatorError(`  The cells ${name} are merged. Unmerge them, and give each row its own value.`);
  }
  const headerLine = headings.filter(Boolean).join();
  let gap = 0;
  for await (const { number, cells: raw } of sheet.lines({ onRead: plan.onRead, onMerge })) {
    if (number <= headerNumber) continue;
    const cells = raw.map(unwrap);
    const line = cells.filter(Boolean).join();
    gap = line ? 0 : gap + 1;
    if (gap > LONGEST_GAP)
      throw new OperatorError(
        `  row ${number - LONGEST_GAP}: over ${LONGEST_GAP} empty rows start here. Delete them.`,
      );
    if (line && line !== headerLine) yield { place: `row ${number}`, raw, cells, size: line.length };
  }
}

/** The good rows of a CSV file or a workbook, some hundreds at a time. Mistakes and notes go to the plan. */
export async function* readTable<Given extends Columns>(
  plan: Plan,
  columns: Given,
  doubt = datesAndLimits,
): AsyncGenerator<Row<Given>[]> {
  const byHeading = new Map(
    Object.entries(columns).flatMap(([name, { aliases }]) =>
      [name, ...aliases].map((heading) => [headingKey(heading), name] as const),
    ),
  );
  const required = Object.keys(columns).filter((name) => columns[name]?.required);
  const { header, note } = await findHeader(plan.file, byHeading, required);
  const reader = new RowReader(columns, header);
  const unknown = watchUnknown(plan, header, columns, doubt);
  const totals = new Mentions();
  let [batch, characters, isEmpty] = [[] as Row<Given>[], 0, true];
  for await (const { place, raw, cells, size } of filledLines(plan, header)) {
    const { row, faults } = reader.read(raw, cells);
    if (faults.length && isTotal(cells)) {
      totals.add(place);
      continue;
    }
    isEmpty = false;
    for (const fault of faults) plan.problems.add(place, fault);
    if (faults.length) continue;
    cells.forEach(unknown.see);
    batch.push(Object.assign(row, { place }) as Row<Given>);
    characters += size;
    if (batch.length < BATCH_ROWS && characters < BATCH_CHARACTERS) continue;
    yield batch;
    [batch, characters] = [[], 0];
  }
  if (isEmpty) throw new OperatorError('  There are no rows under the header.');
  if (batch.length) yield batch;
  if (note) plan.notes.push(note);
  if (totals.count) plan.notes.push(`Skipped as a total: ${totals.names}.`);
  if (unknown.ignored.size) plan.notes.push(`Ignored columns: ${[...unknown.ignored].join(', ')}.`);
  if (reader.dates.note) plan.notes.push(reader.dates.note);
}
