import { formatDate, formatDateTime, readDate } from '../contract/rules/dates';

/** A server's date as `dd/mm/yyyy`. What cannot be read as a date is shown as it came. */
export function displayDate(date: string, format = formatDate): string {
  const time = readDate(date);
  return time === undefined ? date : format(time);
}

export const displayDateTime = (date: string) =>
  displayDate(date, date.includes(':') ? formatDateTime : formatDate);
