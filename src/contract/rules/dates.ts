// Every date is Vietnam time, whatever the zone of the device or the server.
export const VIETNAM_OFFSET = 7 * 3_600_000;
const LONGEST_DATE = 40;

const DAY_FIRST = /^(\d\d?)[/-](\d\d?)[/-](\d{4})(?:[ T]+(\d\d?):(\d\d)(?::(\d\d))?)?$/;
const YEAR_FIRST = /^(\d{4})-(\d\d)-(\d\d)(?:[ T](\d\d):(\d\d)(?::(\d\d)(?:\.\d+)?)?(Z|[+-]\d\d:?\d\d)?)?$/;

function zoneOffset(zone: string | undefined): number {
  if (!zone) return VIETNAM_OFFSET;
  if (zone === 'Z') return 0;
  return Number(zone.charAt(0) + '1') * (Number(zone.slice(1, 3)) * 60 + Number(zone.slice(-2))) * 60_000;
}

/** Reads `dd/mm/yyyy` or `yyyy-mm-dd`, with or without a time, into ms. Undefined when it is no real date. */
export function readDate(input: string): number | undefined {
  if (input.length > LONGEST_DATE) return undefined;
  const dayFirst = DAY_FIRST.exec(input.trim());
  const match = dayFirst ?? YEAR_FIRST.exec(input.trim());
  if (!match) return undefined;
  const part = (index: number) => Number(match[index] ?? 0);
  const [year, day] = dayFirst ? [part(3), part(1)] : [part(1), part(3)];
  const date = new Date(Date.UTC(year, part(2) - 1, day, part(4), part(5), part(6)));
  // Date rolls 31 February over into March.
  const real =
    date.getUTCFullYear() === year && date.getUTCMonth() === part(2) - 1 && date.getUTCDate() === day;
  return real ? date.getTime() - zoneOffset(match[7]) : undefined;
}

const two = (part: number) => (part < 10 ? '0' : '') + String(part);

/** `yyyy-mm-dd`. */
export const formatIsoDate = (time: number) => new Date(time + VIETNAM_OFFSET).toISOString().slice(0, 10);
/** `dd/mm/yyyy HH:mm`. */
export function formatDateTime(time: number): string {
  const date = new Date(time + VIETNAM_OFFSET);
  return `${two(date.getUTCDate())}/${two(date.getUTCMonth() + 1)}/${date.getUTCFullYear()} ${two(date.getUTCHours())}:${two(date.getUTCMinutes())}`;
}

/** `dd/mm/yyyy`. */
export const formatDate = (time: number) => formatDateTime(time).slice(0, 10);

/** Calendar months in Vietnam. 31 January plus one month is the last day of February. */
export function addMonths(time: number, months: number): number {
  const date = new Date(time + VIETNAM_OFFSET);
  const day = date.getUTCDate();
  date.setUTCMonth(date.getUTCMonth() + months);
  if (date.getUTCDate() !== day) date.setUTCDate(0);
  return date.getTime() - VIETNAM_OFFSET;
}
