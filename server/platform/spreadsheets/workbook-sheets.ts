// The ready-made readers hold either a sheet or its shared text whole, which 200,000 rows make too large for a 256 MB
// heap, and they read a formula without a result as an empty cell. So this joins the libraries that they are made of.
import { posix } from 'node:path';
import { parseCellRef } from 'hucre';
import { OperatorError } from '../operator-error';
import { numberStyle, plainNumber, unescaped, type NumberStyle } from './cell-text';
import { MOST_COLUMNS, NO_RESULT, tooWide, type Line, type Sheet } from './sheet';
import { XmlParts, type Attributes } from './xml-parts';

const MOST_MB = { index: 2, styles: 20, text: 50 };
const MOST_SHEETS = 100;
const WORKBOOK = 'xl/workbook.xml';

interface Book {
  parts: XmlParts;
  strings: string[];
  styles: NumberStyle[];
}

/** A phonetic hint has text of its own, which is not the cell's. */
const isCellText = (tag: string, parent?: string) => tag === 't' && parent !== 'rPh';

async function readStrings(parts: XmlParts, path: string) {
  const strings: string[] = [];
  let runs = '';
  await parts.read(path, MOST_MB.text, {
    close(tag, text, parent) {
      if (isCellText(tag, parent)) runs += text;
      if (tag !== 'si') return;
      strings.push(unescaped(runs));
      runs = '';
    },
  });
  return strings;
}

async function readStyles(parts: XmlParts, path: string, from1904: boolean) {
  const codes = new Map<string, string | undefined>();
  const styles: NumberStyle[] = [];
  await parts.read(path, MOST_MB.styles, {
    open(_tag, { numFmtId = '0', formatCode }, parent) {
      if (parent === 'numFmts') codes.set(numFmtId, formatCode?.slice(0, 255));
      if (parent === 'cellXfs') styles.push(numberStyle(numFmtId, codes.get(numFmtId), from1904));
    },
  });
  return styles;
}

function textOf({ t: type = 'n', s: style = '0' }: Attributes, value: string, { strings, styles }: Book) {
  if (!value) return '';
  if (type === 'n') return (styles[Number(style)] ?? plainNumber)(Number(value));
  if (type === 'b') return value === '0' ? 'FALSE' : 'TRUE';
  if (type === 'd') return value.replace(/Z$/, '');
  const text = type === 's' ? strings[Number(value)] : unescaped(value);
  if (text === undefined) throw new Error('a cell refers to text that is not there');
  return text;
}

function sheetAt(path: string, name: string, book: Book): Sheet {
  const lines: Sheet['lines'] = async function* ({ onRead, onMerge }) {
    const ready: Line[] = [];
    let line: Line = { number: 0, cells: [] };
    let cell = { attributes: {} as Attributes, at: -1, value: '', isFormula: false };
    function addCell() {
      const { attributes, at, value, isFormula } = cell;
      const lacksResult = isFormula && !value && attributes.t !== 'str';
      const text = lacksResult ? NO_RESULT : textOf(attributes, value, book);
      if (!text) return;
      if (at >= MOST_COLUMNS) throw tooWide(line.number);
      while (line.cells.length < at) line.cells.push('');
      line.cells[at] = text;
    }
    const shares = book.parts.stream(path, {
      open(tag, attributes) {
        const { r, ref = '' } = attributes;
        if (tag === 'c') {
          cell = { attributes, at: r ? parseCellRef(r).col : cell.at + 1, value: '', isFormula: false };
        } else if (tag === 'row') {
          line = { number: Number(r ?? line.number + 1), cells: [] };
          cell.at = -1;
        } else if (tag === 'mergeCell') {
          const [from, to] = ref.split(':').map(parseCellRef);
          if (from && to && to.row > from.row)
            onMerge?.({ name: ref, top: from.row + 1, left: from.col, right: to.col });
        }
      },
      close(tag, text, parent) {
        if (tag === 'v' || isCellText(tag, parent)) cell.value += text;
        else if (tag === 'f') cell.isFormula = true;
        else if (tag === 'c') addCell();
        else if (tag === 'row' && line.cells.length) ready.push(line);
      },
    });
    for await (const share of shares) {
      await onRead?.(share);
      yield* ready.splice(0);
    }
  };
  async function top(count: number) {
    const found = [];
    for await (const line of lines({})) if (line.number > count || found.push(line) > count) break;
    return found;
  }
  return { name, top, lines };
}

/** The sheets that a person sees on opening the workbook. */
export async function workbookSheets(file: Buffer): Promise<Sheet[]> {
  const parts = await XmlParts.open(file);
  if (!parts.sizeOf(WORKBOOK))
    throw new OperatorError('  The file is a zip archive or another kind of workbook. Save it as .xlsx.');
  const related: { id: string; type: string; path: string }[] = [];
  await parts.read('xl/_rels/workbook.xml.rels', MOST_MB.index, {
    open: (_tag, { Id = '', Type = '', Target = '' }) =>
      related.push({ id: Id, type: posix.basename(Type), path: posix.resolve('/xl', Target).slice(1) }),
  });
  const listed: { name: string; id?: string }[] = [];
  let from1904 = false;
  await parts.read(WORKBOOK, MOST_MB.index, {
    open(tag, { name = '', state = 'visible', date1904, ...others }) {
      from1904 ||= date1904 === '1' || date1904 === 'true';
      if (tag !== 'sheet' || state !== 'visible') return;
      listed.push({ name, id: Object.entries(others).find(([key]) => key.endsWith(':id'))?.[1] });
    },
  });
  if (listed.length > MOST_SHEETS) throw new OperatorError(`  The workbook has over ${MOST_SHEETS} sheets.`);
  const [strings, styles] = ['sharedStrings', 'styles'].map((kind) =>
    related.find(({ type }) => type === kind),
  );
  const book = {
    parts,
    strings: strings ? await readStrings(parts, strings.path) : [],
    styles: styles ? await readStyles(parts, styles.path, from1904) : [],
  };
  return listed.flatMap(({ name, id }) => {
    const part = related.find((one) => one.id === id);
    return part?.type === 'worksheet' ? [sheetAt(part.path, name, book)] : [];
  });
}
