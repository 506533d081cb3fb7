// When a subscription is reminded of its expiry, and when auto-pay acts. Nothing here reads a database or a clock.
import { formatDate, VIETNAM_OFFSET } from '../../../src/contract/rules/dates';
import { DAY } from '../../platform/clock';

/** Days from the expiry: three before it, the expiry itself, and two during the lock. */
const REMINDER_DAYS = [-15, -7, -1, 0, 15, 45];

/** A trial is short, and its customer should first have time to try it. */
const TRIAL_REMINDER_DAYS = [-3, ...REMINDER_DAYS.filter((days) => days > -3)];

interface Term {
  expires_at: number;
  on_trial?: number;
}

const reminderTimes = ({ expires_at, on_trial }: Term) =>
  (on_trial ? TRIAL_REMINDER_DAYS : REMINDER_DAYS).map((days) => expires_at + days * DAY);

/** Reminders that were missed count as one, which says how things stand now. */
export const isReminderDue = (term: Term, reviewedAt: number, now: number) =>
  reminderTimes(term).some((time) => reviewedAt < time && time <= now);

export const nextReminderAt = (term: Term, now: number) =>
  reminderTimes(term).find((time) => time > now) ?? null;

/** Early enough that seven working days pass before the collection, even over Tết. */
export const announcementAt = (expiresAt: number) => expiresAt - 22 * DAY;

/** It leaves the customer time to renew by hand if it fails. */
export const collectionAt = (expiresAt: number, notBefore: number) =>
  Math.max(expiresAt - 3 * DAY, notBefore);

const WORKING_DAYS_OF_NOTICE = 7;

/** Day and month. National Day has a second day off, which is taken to be the 1st. */
const SOLAR_HOLIDAYS = ['01/01', '30/04', '01/05', '01/09', '02/09'];
/** Month and day of the lunar year: Tết, whose eve is free too, and the Hùng Kings' day. */
const LUNAR_HOLIDAYS = ['1/1', '1/2', '1/3', '1/4', '3/10'];

function holidayTest() {
  const lunar = new Intl.DateTimeFormat('en-US-u-ca-chinese', {
    month: 'numeric',
    day: 'numeric',
    timeZone: 'Asia/Ho_Chi_Minh',
  });
  return (time: number) =>
    SOLAR_HOLIDAYS.includes(formatDate(time).slice(0, 5)) ||
    LUNAR_HOLIDAYS.includes(lunar.format(time)) ||
    lunar.format(time + DAY) === '1/1';
}

/** A time on the day after seven whole working days have followed the day of `announcedAt`. */
export function noticeEndsAt(announcedAt: number): number {
  const isHoliday = holidayTest();
  let [time, left] = [announcedAt, WORKING_DAYS_OF_NOTICE];
  while (left > 0) {
    time += DAY;
    if (new Date(time + VIETNAM_OFFSET).getUTCDay() % 6 !== 0) left--;
    // A holiday costs a working day even at a weekend, since it is then made up for.
    if (isHoliday(time)) left++;
  }
  return time + DAY;
}
