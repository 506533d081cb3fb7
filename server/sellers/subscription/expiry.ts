// The job that acts on the passing of time: it reminds, announces an expiry, and moves auto-pay on.
import { setImmediate } from 'node:timers/promises';
import type { Updateable } from 'kysely';
import { MINUTE } from '../../platform/clock';
import { lock } from '../../platform/database/dialect';
import type { Tables } from '../../platform/database/tables';
import type { Job } from '../../platform/feature';
import { lockCustomer } from '../../platform/http/write';
import { errorFields } from '../../platform/log';
import { emit } from '../../platform/outbox/queue';
import { inTransaction, type Context } from '../../platform/services';
import { advanceAutoPay } from './auto-pay';
import { announce, announceSale, describeSubscription } from './events';
import { remind } from './reminders';
import { isReminderDue, nextReminderAt } from './schedule';
import { standingOf, type Standing } from './standing';
import { subjectOf } from './subscriptions';
import { lockSubscription, updateSubscription } from './update';

const BATCH = 50;
/** Instances' clocks may differ by this much. A review that is dated later was made by a clock that had jumped. */
const CLOCK_SLACK_MS = 10 * MINUTE;
const PAUSE_AFTER_FAULT_MS = 10 * MINUTE;

const accounts = ({ db }: Context) =>
  db
    .selectFrom('subscriptions')
    .innerJoin('contracts', 'contracts.id', 'subscriptions.contract_id')
    .select(['subscriptions.id', 'subscriptions.phone', 'customer_id', 'package_id', 'expires_at'])
    .select(['review_at', 'reviewed_at', 'reminded_for', 'expired_for'])
    .limit(BATCH);
type Marks = Awaited<ReturnType<ReturnType<typeof accounts>['execute']>>[number];

const mark = ({ db }: Context, id: number, marks: Updateable<Tables['subscriptions']>) =>
  db.updateTable('subscriptions').set(marks).where('id', '=', id).execute();

async function emitInBulk(context: Context, change: 'expiring' | 'expired', { id, phone }: Standing) {
  const account = await describeSubscription(context, id);
  await emit(context, `subscription.${change}`, subjectOf(phone), account, { isBulk: true });
}

/** Corrects the announcements that were made while the clock was ahead. The new events have a higher version. */
async function correct(context: Context, marks: Marks) {
  const { id, expires_at, expired_for } = marks;
  await updateSubscription(context, id, {});
  const standing = await standingOf(context, id);
  if (!standing || standing.expires_at <= context.now) return;
  await mark(context, id, { expired_for: null, reminded_for: null });
  if (standing.status === 'terminated') return;
  if (standing.package_id !== marks.package_id) await announceSale(context, 'changed', id);
  if (expired_for !== expires_at) return;
  await announce(context, 'extended', id);
  await remind(context, standing, 'corrected');
}

/** The operator's systems hear once of each expiry that nears, and once when it has passed. */
async function announceExpiry(context: Context, standing: Standing, marks: Marks, isReminding: boolean) {
  const { id, expires_at, state, status, version } = standing;
  if (expires_at > context.now) {
    if (!isReminding || status !== 'active' || marks.reminded_for === expires_at) return;
    await mark(context, id, { reminded_for: expires_at });
    await emitInBulk(context, 'expiring', standing);
  } else if (marks.expired_for !== expires_at && state !== 'terminated') {
    await mark(context, id, { expired_for: expires_at, version: version + 1 });
    await emitInBulk(context, 'expired', standing);
  }
}

async function review(context: Context, seen: Marks) {
  const { db, now } = context;
  const { id, customer_id, phone } = seen;
  await lockCustomer(db, customer_id);
  await lock(db, subjectOf(phone));
  const marks = await accounts(context).where('subscriptions.id', '=', id).executeTakeFirstOrThrow();
  const wasAhead = marks.reviewed_at > now + CLOCK_SLACK_MS;
  const isDue = wasAhead || (marks.review_at ?? Infinity) <= now;
  // One that has moved meanwhile has other locks, and the next batch finds it again.
  if (!isDue || marks.customer_id !== customer_id || marks.phone !== phone) return;
  if (wasAhead) await correct(context, marks);

  const found = await standingOf(context, id);
  const { collection, news, nextAt } = await advanceAutoPay(context, id, found, wasAhead);
  if (found) {
    const standing = { ...found, collection };
    const isReminding = isReminderDue(found, marks.reviewed_at, now);
    await announceExpiry(context, standing, marks, isReminding);
    const topic = news ?? (isReminding && (found.expires_at > now ? 'expiring' : 'locked'));
    if (topic) await remind(context, standing, topic);
  }
  const next = Math.min(nextAt ?? Infinity, (found && nextReminderAt(found, now)) ?? Infinity);
  await mark(context, id, {
    review_at: next === Infinity ? null : next,
    reviewed_at: wasAhead ? now : Math.max(now, marks.reviewed_at),
  });
}

/** Moves each account whose next period is for another package on to that package. */
async function switchPackages(outside: Context) {
  const dueIn = ({ db, now }: Context) =>
    db
      .selectFrom('subscriptions')
      .select(['id', 'phone'])
      .where('package_until', '<=', now)
      .where('state', '!=', 'ended');
  for (const { id, phone } of await dueIn(outside).limit(BATCH).execute()) {
    await inTransaction(outside, async (context) => {
      await lockSubscription(context, phone);
      if (!(await dueIn(context).where('id', '=', id).executeTakeFirst())) return;
      await updateSubscription(context, id, {});
      await announceSale(context, 'changed', id, { code: '', months: 0, total: 0 });
    });
  }
}

/** Each account is reviewed after every change and at each date of its schedule, once however many instances run this. */
export const reviewSubscriptions: Job = {
  everyMs: 1000,
  async run(context) {
    const { now, log } = context;
    await switchPackages(context);
    const due = [
      ...(await accounts(context)
        .where('reviewed_at', '>', now + CLOCK_SLACK_MS)
        .orderBy('reviewed_at')
        .execute()),
      ...(await accounts(context).where('review_at', '<=', now).orderBy('review_at').execute()),
    ];
    let hasMore = due.length >= BATCH;
    for (const account of due) {
      await inTransaction(context, (inside) => review(inside, account)).catch(async (error: unknown) => {
        // One account's fault must not keep every other from its reminders.
        log('error', 'job failed', { job: 'expiry', subscription: account.id, ...errorFields(error) });
        await mark(context, account.id, { review_at: now + PAUSE_AFTER_FAULT_MS });
        hasMore = false;
      });
      // SQLite answers without yielding, so a long run of these would keep every request waiting.
      await setImmediate();
    }
    return hasMore;
  },
};
