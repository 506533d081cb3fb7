// Vietnam time, day first or year first, with `/`, `-` or `.` between the parts.
import { readDate } from '../../../src/contract/rules/dates';
import { tidy } from '../../../src/contract/rules/words';
import { DAY } from '../clock';
import { CellError, type Cell } from './cells';
import { quote } from './problems';

const DATE = /(?<![\d:])(?:(\d{4})[/.-](\d\d?)[/.-](\d\d?)|(\d\d?)[/.-](\d\d?)[/.-](\d{4}))(?![\d:])/;
/** A Vietnamese Windows writes SA and CH for AM and PM. */
const TIME = /^(\d\d?)[:h]([0-5]\d)(?::([0-5]\d)(?:\.\d+)?)? ?(?:(AM|SA)|(PM|CH)|(Z|[+-]\d\d:?\d\d))?$/i;
const MIDNIGHT = '00:00:00';

const twoDigits = (part: string | number = 0) => String(part).padStart(2, '0');

/** On the 24-hour clock, with its zone if it has one. */
function timeIn(text: string): string | undefined {
  if (!text) return MIDNIGHT;
  const [, written, minute, second, morning, afternoon, zone = ''] = TIME.exec(text) ?? [];
  const isTwelveHour = !!(morning ?? afternoon);
  if (!written || (isTwelveHour && Number(written) > 12)) return undefined;
  const hour = isTwelveHour ? (Number(written) % 12) + (afternoon ? 12 : 0) : written;
  return [hour, minute, second].map(twoDigits).join(':') + zone;
}

/** `8:00, 14h30` and `8h 2:30:00 PM` both give `08:00 14:30`. */
export const timesOfDay: Cell<string> = (text) => {
  const written = text.replace(/\s(?=[AP]M|SA|CH)/gi, '').match(/[^\s,;|]+/g) ?? [text];
  const times = written.map((one) => {
    const time = timeIn(
      one.replace(
        /^(\d\d?)(?:[hg](\d\d)?|(?=[a-z]{2}$))/i,
        (_, hour: string, minute: string = '00') => `${hour}:${minute}`,
      ),
    );
    if (time && /^([01]\d|2[0-3]):\d\d:00$/.test(time)) return time.slice(0, 5);
    throw new CellError('must be times of day, such as 08:00 14:30');
  });
  return [...new Set(times)].sort().join(' ');
};

/** Also a month, or a date with a short year. This only raises a doubt, so it takes more than `moment` does. */
export const looksLikeDate = (text: string) =>
  /^([\d:h]+,? )?(\d{4}([/.-])\d\d?\3\d\d?|\d\d?([/.-])\d\d?\4(\d\d){1,2}|\d\d?\/\d{4})($|[ T,]+\d)/.test(
    text,
  );

/** A spreadsheet adds midnight to a date, so that counts as no time. */
function readMoment(text: string) {
  if (/^\d{5}([.,]\d+)?$/.test(text))
    throw new CellError("is a spreadsheet's count of days. Format the column as Date and save again");
  const [written = '', ...parts] = DATE.exec(text) ?? [];
  const date = (parts[0] ? parts.slice(0, 3) : parts.slice(3).reverse()).map(twoDigits).join('-');
  const time = timeIn(tidy(text.replace(written, '')).replace(/^[T,] ?|,$/, ''));
  const at = time && readDate(`${date} ${time}`);
  if (typeof at !== 'number')
    throw new CellError('must be a date, day first or year first: 31/12/2030 or 2030-12-31');
  return { at, hasTime: time !== MIDNIGHT };
}

/** A date, with or without a time. */
export const moment: Cell<number> = (text) => readMoment(text).at;

/** The start of a day. */
export const day: Cell<number> = (text) => {
  const { at, hasTime } = readMoment(text);
  if (hasTime) throw new CellError('must be a date without a time, such as 31/12/2030');
  return at;
};

export const endOfDay: Cell<number> = (text) => day(text) + DAY - 1;

/** A date alone lasts to the end of its day. */
export const deadline: Cell<number> = (text) => {
  const { at, hasTime } = readMoment(text);
  return hasTime ? at : endOfDay(text);
};

export const readsDates = (cell: Cell<unknown>) =>
  [moment, day, endOfDay, deadline].some((one) => one === cell);

/** A spreadsheet in US English writes the month first. Says how the dates were read, unless one of them settles it. */
export class DateOrder {
  private doubt = '';
  private settled = false;

  see(text: string): void {
    const [first, second] = (DATE.exec(text) ?? []).slice(4, 6).map(Number);
    if (!first || first === second) return;
    this.settled ||= first > 12;
    this.doubt ||= `${quote(text)} is day ${first} of month ${String(second)}`;
  }

  get note(): string {
    return this.doubt && !this.settled
      ? `Dates were read day first: ${this.doubt}. If that is wrong, write them year first and import again.`
      : '';
  }
}
