import { Readable } from 'node:stream';
import { CsvError, parse as parseStream } from 'csv-parse';
import { parse } from 'csv-parse/sync';
import { OperatorError } from '../operator-error';
import { MOST_COLUMNS, tooWide, type Sheet } from './sheet';

const DELIMITERS = [',', ';', '\t', '|'];
const TOP_BYTES = 64 * 1024;
/** A chunk is parsed at one go, during which the server answers nothing. */
const CHUNK_BYTES = 4 * 1024;
const LONGEST_ROW = 1_000_000;
const FILLER = new Set(Buffer.from(',;\t \r\n'));

// Past the last allowed column, separators count as text. The limit on a row's length then covers them too.
const LENIENT = {
  relax_column_count: true,
  relax_quotes: true,
  record_delimiter: ['\r\n', '\n', '\r'],
  ignore_last_delimiters: MOST_COLUMNS + 1,
};

const FAULTS: Record<string, string> = {
  CSV_QUOTE_NOT_CLOSED: 'a quotation mark is never closed',
  CSV_MAX_RECORD_SIZE: 'a quotation mark is never closed, or the row is longer than 1 MB',
};

/** A spreadsheet may save a million empty rows after the last one, which would be slow to parse. */
function withoutEmptyEnd(file: Buffer): Buffer {
  const last = file.findLastIndex((byte) => !FILLER.has(byte));
  const lineEnd = file.indexOf('\n', last + 1);
  return lineEnd < 0 ? file : file.subarray(0, lineEnd + 1);
}

function dividedBy(delimiter: string, file: Buffer): Sheet {
  function* chunks() {
    for (let start = 0; start < file.length; start += CHUNK_BYTES)
      yield file.subarray(start, start + CHUNK_BYTES);
  }
  return {
    delimiter,
    top(to) {
      const options = { ...LENIENT, delimiter, to, skip_records_with_error: true };
      const rows = parse(file.subarray(0, TOP_BYTES), options);
      return Promise.resolve(rows.map((cells, index) => ({ number: index + 1, cells })));
    },
    async *lines({ onRead }) {
      const parser = parseStream({ ...LENIENT, delimiter, max_record_size: LONGEST_ROW });
      const rows: AsyncIterable<string[]> = Readable.from(chunks(), { objectMode: false }).pipe(parser);
      let number = 0;
      try {
        for await (const cells of rows) {
          if (number++ % 100 === 0) await onRead?.(number > 1 ? parser.info.bytes / file.length : 0);
          if (cells.length > MOST_COLUMNS) throw tooWide(number);
          yield { number, cells };
        }
      } catch (error) {
        if (!(error instanceof CsvError)) throw error;
        throw new OperatorError(
          `  row ${Number(error.records) + 1}: ${FAULTS[error.code] ?? error.message}.`,
        );
      }
    },
  };
}

/** A CSV file in UTF-8, once for each separator that it might use. */
export function csvSheets(file: Buffer): Sheet[] {
  const filled = withoutEmptyEnd(file);
  return DELIMITERS.map((delimiter) => dividedBy(delimiter, filled));
}
