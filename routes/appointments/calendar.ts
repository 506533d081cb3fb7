import { formatDate, formatIsoDate, readDate } from '../../src/contract/rules/dates';

export const CALENDAR = 'M4 6h16v14H4zM4 10h16M8 4v4M16 4v4';

const WEEKDAYS = ['Chủ Nhật', 'Thứ Hai', 'Thứ Ba', 'Thứ Tư', 'Thứ Năm', 'Thứ Sáu', 'Thứ Bảy'];

/** `Thứ Hai, 06/01/2031`. What cannot be read as a date is shown as it came. */
export function dayTitle(date: string): string {
  const time = readDate(date);
  if (time === undefined) return date;
  return `${WEEKDAYS[new Date(formatIsoDate(time)).getUTCDay()] ?? ''}, ${formatDate(time)}`;
}
