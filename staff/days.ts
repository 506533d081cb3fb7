// Days in Vietnam, spelt `yyyy-mm-dd` as the calls have them.
import { formatDate, formatIsoDate, readDate } from '../src/contract/rules/dates';
import type { Period } from '../src/contract/staff-books';

const DAY = 86_400_000;

export const dayText = (day: string) => formatDate(readDate(day) ?? 0);
export const shiftDay = (day: string, count: number) => formatIsoDate((readDate(day) ?? 0) + count * DAY);

export function daysOf({ from, to }: Period): string[] {
  const days = [];
  for (let day = from; day <= to; day = shiftDay(day, 1)) days.push(day);
  return days;
}

export const countDays = ({ from, to }: Period) => ((readDate(to) ?? 0) - (readDate(from) ?? 0)) / DAY + 1;
