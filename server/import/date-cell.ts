import { readDate } from '../../src/contract/rules/dates';
import { CellError, type Cell } from './cells';

/** The start of a day in Vietnam, from `dd/mm/yyyy` or `yyyy-mm-dd`. */
export const day: Cell<number> = (text) => {
  const time = readDate(
    text
      .replace(/[ T]0?0:00(:00)?$/, '')
      .replace(/^(\d{4})[/.](\d\d)[/.]/, '$1-$2-')
      .replaceAll('.', '/'),
  );
  if (time === undefined || /[1-9]\d?:|:\d?[1-9]/.test(text)) {
    throw new CellError('must be a date without a time, day first or year first: 31/12/2030 or 2030-12-31');
  }
  return time;
};
