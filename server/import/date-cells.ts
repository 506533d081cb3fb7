// Vietnam time, day first or year first, with `/`, `-` or `.` between the parts.
import { readDate } from '../../src/contract/rules/dates';
import { tidy } from '../../src/contract/rules/words';
import { DAY } from '../clock';
import { CellError, type Cell } from './cells';
import { quote } from './problems';

/** A date, with or without a time. */
export const moment: Cell<number> = (text) => {
  if (/^\d{5}([.,]\d+)?$/.test(text))
    throw new CellError("is a spreadsheet's count of days. Format the column as Date and save again");
  const time = readDate(
    tidy(text)
      .replace(/^(\d\d?)\.(\d\d?)\.(?=\d{4})/, '$1/$2/')
      .replace(/^(\d{4})[/.-](\d\d?)[/.-](\d\d?)/, (_all, ...parts: string[]) =>
        parts
          .slice(0, 3)
          .map((part) => part.padStart(2, '0'))
          .join('-'),
      ),
  );
  if (time === undefined)
    throw new CellError('must be a date, day first or year first: 31/12/2030 or 2030-12-31');
  return time;
};

/** A spreadsheet adds this to a date. */
const MIDNIGHT = /[ T]0?0:00(:00)?$/;
const hasTime = (text: string) => text.replace(MIDNIGHT, '').includes(':');

/** The start of a day. */
export const day: Cell<number> = (text) => {
  if (hasTime(text)) throw new CellError('must be a date without a time, such as 31/12/2030');
  return moment(text.replace(MIDNIGHT, ''));
};

export const endOfDay: Cell<number> = (text) => day(text) + DAY - 1;

/** A date alone lasts to the end of its day. */
export const deadline: Cell<number> = (text) => (text.includes(':') ? moment(text) : endOfDay(text));

export const readsDates = (cell: Cell<unknown>) =>
  [moment, day, endOfDay, deadline].some((one) => one === cell);

/** A spreadsheet in US English writes the month first. Says how the dates were read, unless one of them settles it. */
export function dateOrderNote(texts: string[]): string {
  const dates = texts.flatMap((text) => {
    const [, first, second] = /^(\d\d?)[/.-](\d\d?)[/.-]/.exec(text) ?? [];
    return first ? [{ text, first: Number(first), second: Number(second) }] : [];
  });
  const doubtful = dates.find(({ first, second }) => first !== second);
  if (!doubtful || dates.some(({ first }) => first > 12)) return '';
  const { text, first, second } = doubtful;
  return ` Dates were read day first: ${quote(text)} is day ${first} of month ${second}. If that is wrong, write them year first and import again.`;
}
