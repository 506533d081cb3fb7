// How payments are going, for Prometheus and for the console's first page.
import { sql } from 'kysely';
import { PAYMENT_SOURCES, type PaymentSource } from '../../src/contract/staff-health';
import type { Database } from '../platform/database/tables';
import type { Feature } from '../platform/feature';
import { ageOf, type Metric } from '../platform/metrics';
import type { Context, Services } from '../platform/services';
import { awaitingStaff } from './charges';

const PAYMENTS = 'webview_payments_total';
const OUTCOMES = [
  ...(['delivered', 'declined', 'abandoned'] as const),
  ...(['review', 'paid_twice', 'wrong_amount', 'unknown_order'] as const),
];

/** A run of declines is counted among this many of a gateway's latest results. */
const LATEST = 200;

/** Call it after the commit, once for each result. */
export const countPayment = (
  { metrics }: Services,
  gateway: PaymentSource,
  outcome: (typeof OUTCOMES)[number],
) => metrics?.count(PAYMENTS, { gateway, outcome });

const resultsOf = (db: Database, gateway: PaymentSource) =>
  db
    .selectFrom('notices')
    .where('gateway', '=', gateway)
    .where('outcome', '!=', 'unconfirmed')
    .select(
      sql<'paid' | 'declined' | 'abandoned'>`case when outcome != 'failed' then 'paid'
      when exists (select 1 from attempts where id = attempt_id and state = 'abandoned') then 'abandoned'
      else 'declined' end`.as('result'),
    );

export async function resultsSince(db: Database, gateway: PaymentSource, time: number) {
  const counts = { paid: 0, declined: 0, abandoned: 0 };
  for (const { result } of await resultsOf(db, gateway).where('received_at', '>=', time).execute())
    counts[result]++;
  return counts;
}

/**
 * Counts the declines since the gateway's last successful payment. A customer who walks away neither lengthens the run
 * nor ends it.
 */
export async function declinesInARow(db: Database, gateway: PaymentSource): Promise<number> {
  const latest = await resultsOf(db, gateway)
    .orderBy('received_at', 'desc')
    .orderBy('id', 'desc')
    .limit(LATEST)
    .execute();
  const lastPaid = latest.findIndex(({ result }) => result === 'paid');
  return latest.slice(0, lastPaid < 0 ? LATEST : lastPaid).filter(({ result }) => result === 'declined')
    .length;
}

/** When the oldest one that has no final answer was made. */
export async function oldestUnsettled(db: Database, table: 'attempts' | 'refunds') {
  const oldest = db
    .selectFrom(table)
    .select('created_at')
    .where('settled_at', 'is', null)
    .orderBy('created_at');
  return (await oldest.limit(1).executeTakeFirst())?.created_at;
}

/** When the oldest money that waits for staff came. */
export async function oldestInReview(db: Database) {
  const oldest = awaitingStaff(db).select('received_at');
  return (await oldest.orderBy('received_at').limit(1).executeTakeFirst())?.received_at;
}

const age = (help: string, since: (db: Database) => Promise<number | undefined>): Metric<Context> => ({
  kind: 'gauge',
  help,
  series: [{}],
  read: async ({ db, now }) => ageOf(await since(db), now),
});

export const metrics: Feature['metrics'] = {
  [PAYMENTS]: {
    kind: 'counter',
    help: 'Results of payments that this instance has taken.',
    series: PAYMENT_SOURCES.flatMap((gateway) => OUTCOMES.map((outcome) => ({ gateway, outcome }))),
  },
  webview_payment_declines_in_a_row: {
    kind: 'gauge',
    help: 'Payments that a gateway has declined since it last brought money.',
    series: PAYMENT_SOURCES.map((gateway) => ({ gateway })),
    read: ({ db }, { gateway }) => declinesInARow(db, gateway as PaymentSource),
  },
  webview_oldest_unsettled_attempt_age_seconds: age(
    'How long the oldest attempt has had no final answer.',
    (db) => oldestUnsettled(db, 'attempts'),
  ),
  webview_oldest_unsettled_refund_age_seconds: age(
    'How long the oldest refund has had no final answer.',
    (db) => oldestUnsettled(db, 'refunds'),
  ),
  webview_oldest_charge_in_review_age_seconds: age(
    'How long the oldest money has waited for staff.',
    oldestInReview,
  ),
};
