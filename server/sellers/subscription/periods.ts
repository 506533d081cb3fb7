// A subscription's expiry and package follow from its periods. Nothing here reads a database or a clock.
import { addMonths } from '../../../src/contract/rules/dates';
import type { Period } from '../../platform/database/schema/subscriptions';

type Given = Pick<
  Period,
  'kind' | 'package_id' | 'months' | 'length_ms' | 'added_at' | 'forfeits' | 'refunded_at'
>;

/** The time that a period gives. A later change of package may have cut it short of its `length`. */
interface Span<Of> {
  period: Of;
  start: number;
  end: number;
  length: number;
}

/**
 * Lays the periods end to end, in the order in which they were added. None starts before it was added or before the
 * account was activated. Calendar months count from the day on which unbroken cover began, so that one month three
 * times from 31 January ends on 30 April.
 */
export function spansOf<Of extends Given>(periods: Of[], activatedAt: number): Span<Of>[] {
  const spans: Span<Of>[] = [];
  let [coverEnd, anchor, months] = [-Infinity, 0, 0];
  for (const period of periods) {
    if (period.refunded_at !== null && period.length_ms === 0) continue;
    const earliest = Math.max(period.added_at, activatedAt);
    const start = period.forfeits ? earliest : Math.max(earliest, coverEnd);
    if (start !== coverEnd) [anchor, months] = [start, 0];
    const end =
      period.length_ms === null ? addMonths(anchor, (months += period.months)) : start + period.length_ms;
    // A change that was refunded forfeits nothing, and the time that was used of it ran beside the earlier cover.
    const isBeside = period.forfeits === 1 && period.refunded_at !== null;
    if (period.forfeits && !isBeside) {
      for (const span of spans)
        [span.start, span.end] = [Math.min(span.start, start), Math.min(span.end, start)];
    }
    spans.push({ period, start, end, length: end - start });
    coverEnd = isBeside ? Math.max(coverEnd, end) : end;
    if (period.length_ms !== null) [anchor, months] = [coverEnd, 0];
  }
  return spans;
}

/** What the periods come to at `now`. Nothing is left once all of them are refunded. */
export function coverOf(periods: Given[], activatedAt: number, now: number) {
  const spans = spansOf(periods, activatedAt);
  const kept = spans.filter(({ period }) => period.refunded_at === null);
  const ahead = kept.filter(({ start, end }) => end > Math.max(start, now));
  const current = ahead[0] ?? kept.at(-1);
  if (!current) return undefined;
  const { package_id } = current.period;
  return {
    expires_at: Math.max(...spans.map(({ end }) => end)),
    package_id,
    /** After a refunded change, time that was bought for another package can still lie ahead. */
    package_until: ahead.find(({ period }) => period.package_id !== package_id)?.start ?? null,
    on_trial:
      kept.findLast(({ period }) => period.kind !== 'granted')?.period.kind === 'trial'
        ? (1 as const)
        : (0 as const),
    months: kept.findLast(({ period }) => period.months > 0)?.period.months ?? 0,
  };
}

/** How long a period is once `share` of it is refunded. Time that has been used is never taken back. */
export function lengthAfterRefund({ period, start, end, length }: Span<Given>, share: number, now: number) {
  const used = Math.max(Math.min(now, end) - start, 0);
  // One that is used up stays in calendar months, so that the months after it still count from the same day.
  if (used === length && !period.forfeits) return period.length_ms;
  return Math.max(used, Math.round(length * (1 - share)));
}
