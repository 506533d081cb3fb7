import type { Selectable } from 'kysely';
import { getFieldSummary, type FieldGroup, type FieldError } from '../../../src/contract/staff-field';
import { STAGES, WAITS } from '../../../src/contract/telemetry';
import { DAY } from '../../platform/clock';
import type { Tables } from '../../platform/database/tables';
import { read } from '../../platform/http/read';

/** Enough for steady percentiles, and few enough that the sum never holds up a customer's call. */
const MOST_VISITS = 20_000;
const MOST_ERRORS = 5_000;
const MOST_LINES = 50;

type Visit = Selectable<Tables['page_visits']>;
type PageError = Selectable<Tables['page_errors']>;

/** The largest groups first. */
function groupBy<Row>(rows: Row[], keyOf: (row: Row) => string): [string, Row[]][] {
  const groups = new Map<string, Row[]>();
  for (const row of rows) {
    const key = keyOf(row);
    if (!groups.get(key)?.push(row)) groups.set(key, [row]);
  }
  return [...groups].sort((a, b) => b[1].length - a[1].length).slice(0, MOST_LINES);
}

/** By the nearest rank, so each is a wait that somebody had. */
function percentiles(values: (number | null)[]) {
  const sorted = values.filter((value) => value !== null).sort((a, b) => a - b);
  const at = (percent: number) => sorted[Math.ceil((percent * sorted.length) / 100) - 1] ?? 0;
  return sorted.length ? { count: sorted.length, p50: at(50), p75: at(75), p95: at(95) } : null;
}

function summarise(name: string, visits: Visit[], errors: PageError[]): FieldGroup {
  const fromHome = visits.filter(({ home }) => home);
  // Whoever reached a later stage passed the earlier ones, even if that report was lost.
  const reached = (index: number) =>
    fromHome.filter((visit) => STAGES.slice(index).some((stage) => visit[stage]));
  return {
    name,
    visits: visits.length,
    errors: errors.length,
    waits: WAITS.map((wait) => percentiles(visits.map((visit) => visit[wait]))),
    funnel: STAGES.map((_, index) => reached(index).length),
  };
}

export const fieldSummary = read(getFieldSummary, async ({ days, by }, { db, pages }) => {
  const newest = <Table extends 'page_visits' | 'page_errors'>(table: Table, most: number) =>
    db
      .selectFrom<'page_visits' | 'page_errors'>(table)
      .selectAll()
      .where('created_at', '>=', Date.now() - days * DAY)
      .orderBy('created_at', 'desc')
      .limit(most)
      .execute() as Promise<Selectable<Tables[Table]>[]>;
  const visits = await newest('page_visits', MOST_VISITS);
  const errors = await newest('page_errors', MOST_ERRORS);

  const visitsOf = new Map(groupBy(visits, (visit) => visit[by]));
  const errorsOf = new Map(groupBy(errors, (error) => error[by]));
  const kinds = groupBy(errors, ({ code, detail, stack }) => JSON.stringify([code, detail, stack]));
  return {
    build: pages?.build ?? '',
    partial: visits.length === MOST_VISITS || errors.length === MOST_ERRORS,
    total: summarise('', visits, errors),
    groups: [...new Set([...visitsOf.keys(), ...errorsOf.keys()])].map((name) =>
      summarise(name, visitsOf.get(name) ?? [], errorsOf.get(name) ?? []),
    ),
    errors: kinds.flatMap(([, [last, ...earlier]]): FieldError[] => {
      if (!last) return [];
      const { id, code, detail, stack, created_at } = last;
      const among = groupBy([last, ...earlier], (error) => error[by]).map(([name, { length }]) => ({
        name,
        count: length,
      }));
      return [{ id, code, detail, stack, last_at: created_at, count: earlier.length + 1, among }];
    }),
  };
});
