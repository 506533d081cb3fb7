// A workbook's cell as text that means one thing in any country, so that the readers of a CSV's cells can take it.
import { isDateFormat, serialToDate } from 'hucre';

/** The last day of the year 9999. */
const LAST_SERIAL = 2_958_465;
const BUILT_IN_PERCENT = ['9', '10'];

export type NumberStyle = (value: number) => string;

/** A spreadsheet keeps 15 digits. What lies beyond them is a formula's rounding, or the lost end of a long code. */
export const plainNumber: NumberStyle = (value) => {
  if (Math.abs(value) >= 1e15) return value.toExponential(5).toUpperCase();
  // Three decimals would be read as thousands.
  return String(Number(value.toPrecision(15))).replace(/\.\d{3}$/, '$&0');
};

const dateStyle =
  (from1904: boolean): NumberStyle =>
  (serial) => {
    if (serial < 0 || serial > LAST_SERIAL) return plainNumber(serial);
    const seconds = Math.round(serialToDate(serial, from1904).getTime() / 1000);
    const [date = '', time = ''] = new Date(seconds * 1000).toISOString().split(/[T.]/);
    return serial < 1 ? time : `${date} ${time}`.replace(' 00:00:00', '');
  };

/** `code` is the workbook's own format of that id. Without one, the id is one of Excel's. */
export function numberStyle(id: string, code: string | undefined, from1904: boolean): NumberStyle {
  const signs = code?.replace(/"[^"]*"|\\.|\[\$[^\]]*\]/g, '');
  if (signs && /^0{2,64}$/.test(signs)) return (value) => plainNumber(value).padStart(signs.length, '0');
  if (isDateFormat(signs ?? id)) return dateStyle(from1904);
  const isPercent = signs?.includes('%') ?? BUILT_IN_PERCENT.includes(id);
  return isPercent ? (value) => `${plainNumber(value * 100)}%` : plainNumber;
}

/** Excel writes what XML cannot hold as `_x000D_`. */
export const unescaped = (text: string) =>
  text.replace(/_x([\da-f]{4})_/gi, (_, digits: string) => String.fromCharCode(parseInt(digits, 16)));
