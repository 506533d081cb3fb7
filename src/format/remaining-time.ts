import { readDate } from '../contract/rules/dates';

const MONTH = 2_630_016_000;
const DAY = 86_400_000;

/** `2 tháng 5 ngày` from now until a date; undefined when the date cannot be read. */
export function remainingTime(until: string, now: number): string | undefined {
  const end = readDate(until);
  if (end === undefined) return undefined;
  const left = Math.max(end - now, 0);
  return `${Math.floor(left / MONTH)} tháng ${Math.floor((left % MONTH) / DAY)} ngày`;
}
