// What the pages say of themselves, kept in a form that can be counted. It names no customer.
import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import { STAGES, WAITS, type Stage, type Wait } from '../../../src/contract/telemetry';
import type { ErrorReport, Frame, PageFacts, TrackingEvent } from '../../../src/contract/telemetry';
import type { Call, Identified } from '../../platform/http/route';

/** A longer wait is a phone that slept, and says nothing of the pages. */
const LONGEST_WAIT_MS = 600_000;

const STAGE_EVENTS: Record<Stage, RegExp> = {
  home: /^purchase\/home(-v2)?$/,
  prices: /\/Milestone\/prices$/,
  payment: /\/payment$/,
  paid: /\/Milestone\/paid$/,
};

const reportOf = (page?: PageFacts) => ({
  build: page?.build ?? '',
  engine: page?.engine ?? '',
  app_version: page?.app_version ?? '',
  created_at: Date.now(),
});

/** Each event repeats what its page knows, so one that is lost or comes twice changes no figure. The first value stands. */
export async function noteVisit({ db, customer }: Call<Identified>, { page, segmentation }: TrackingEvent) {
  if (!page) return;
  const figures = Object.fromEntries([
    ...WAITS.map((wait) => [wait, (page[wait] ?? Infinity) <= LONGEST_WAIT_MS ? page[wait] : null]),
    ...STAGES.map((stage) => [stage, STAGE_EVENTS[stage].test(segmentation.external_id) ? 1 : null]),
  ]) as Record<Wait | Stage, number | null>;
  // The hash includes the customer's id, so that nobody can add to another customer's visit.
  const visit = createHash('sha256').update(`${customer.id} ${page.visit}`).digest('base64url').slice(0, 22);
  const firstValues = Object.keys(figures).map(
    (name) =>
      [name, sql`coalesce(${sql.ref(`page_visits.${name}`)}, ${sql.ref(`excluded.${name}`)})`] as const,
  );
  const { app_version } = reportOf(page);
  await db
    .insertInto('page_visits')
    .values({ visit, ...reportOf(page), ...figures })
    .onConflict((conflict) =>
      // A page may report before its host has told the version.
      conflict
        .column('visit')
        .doUpdateSet({ ...Object.fromEntries(firstValues), ...(app_version && { app_version }) }),
    )
    .execute();
}

/** On arrival, while the server has that build's source maps. A frame of another build stays as it came. */
export async function noteErrors(call: Call<Identified>, reports: ErrorReport[]) {
  const hasFrames = reports.some(({ errors }) => errors.some(({ stack }) => stack?.length));
  const findSource = hasFrames ? await call.pages?.sources() : undefined;
  function describe(frame: Frame, build = '') {
    const { path, line, column } = findSource?.(build, frame) ?? frame;
    return `${path}:${line}:${column}`;
  }
  const rows = reports.flatMap(({ page, errors }) =>
    errors.map(({ error_code, detail, stack = [] }) => ({
      ...reportOf(page),
      code: error_code,
      detail,
      stack: stack.map((frame) => describe(frame, page?.build)).join('\n'),
    })),
  );
  await call.db.insertInto('page_errors').values(rows).execute();
}
