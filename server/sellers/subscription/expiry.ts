import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import { findCustomer } from '../../platform/auth/customers';
import { DAY } from '../../platform/clock';
import { lock } from '../../platform/database/dialect';
import type { Job } from '../../platform/feature';
import { lockCustomer } from '../../platform/http/write';
import { emit } from '../../platform/outbox/queue';
import { inTransaction, type Context } from '../../platform/services';
import { addNotification, notifyAndMail } from '../../platform/inbox/notify';
import { aboutAccount, announceSale, describeSubscription, expiryOf } from './events';
import { subjectOf } from './subscriptions';
import { lockSubscription, updateSubscription } from './update';

/** The day from which the subscription's screen offers a renewal. */
const REMINDER_DAYS = 15;
const BATCH = 50;
const BULK = { isBulk: true };

type Mark = 'reminded_for' | 'expired_for';

/** Spelt as in the partial indexes. A renewal moves `expires_at`, and so both notices become due again. */
const unannounced = (mark: Mark) =>
  sql<boolean>`subscriptions.state = 'active' and coalesce(${sql.ref(mark)}, 0) <> expires_at`;

const dueBy = ({ db }: Context, mark: Mark, time: number) =>
  db
    .selectFrom('subscriptions')
    .innerJoin('contracts', 'contracts.id', 'subscriptions.contract_id')
    .select(['subscriptions.id', 'subscriptions.phone', 'expires_at', 'customer_id', 'contracts.status'])
    .where(unannounced(mark))
    .where('expires_at', '<=', time)
    .orderBy('expires_at')
    .limit(BATCH)
    .execute();
type Due = Awaited<ReturnType<typeof dueBy>>[number];

async function announce({ id, phone, expires_at, customer_id, status }: Due, mark: Mark, context: Context) {
  await lockCustomer(context.db, customer_id);
  await lock(context.db, `phone ${phone}`);
  const claimed = await context.db
    .updateTable('subscriptions')
    .set({ reminded_for: expires_at, [mark]: expires_at })
    .where((where) => where.and({ id, expires_at }))
    .where(unannounced(mark))
    .returning('id')
    .executeTakeFirst();
  if (!claimed) return;
  const account = await describeSubscription(context, id);
  const about = aboutAccount(account, context);
  const which = `Gói ${account.package_name} của số ${phone}`;
  const renewable = status !== 'terminated';
  if (mark === 'expired_for') {
    await emit(context, 'subscription.expired', subjectOf(phone), account, BULK);
    const body = `${which} đã hết hạn lúc ${expiryOf(account)}.`;
    if (renewable && (await findCustomer(context.db, customer_id)))
      await addNotification(context, customer_id, {
        title: 'Gói dịch vụ đã hết hạn',
        body,
        route: about.route,
      });
  } else if (renewable && (expires_at ?? 0) > context.now) {
    await emit(context, 'subscription.expiring', subjectOf(phone), account, BULK);
    const body = `${which} sẽ hết hạn lúc ${expiryOf(account)}. Quý khách vui lòng gia hạn trong ứng dụng để dịch vụ không bị gián đoạn.`;
    await notifyAndMail(context, { ...about, ...BULK, title: 'Gói dịch vụ sắp hết hạn', body });
  }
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

/** Each expiry is reminded of once and announced once, however many instances run this. */
export const announceExpiry: Job = {
  everyMs: 5000,
  async run(context) {
    await switchPackages(context);
    let more = false;
    for (const [mark, time] of [
      ['expired_for', context.now],
      ['reminded_for', context.now + REMINDER_DAYS * DAY],
    ] as const) {
      const batch = await dueBy(context, mark, time);
      for (const due of batch) {
        await inTransaction(context, (inside) => announce(due, mark, inside));
        // SQLite answers without yielding, so a long run of these would keep every request waiting.
        await setImmediate();
      }
      more ||= batch.length === BATCH;
    }
    return more;
  },
};
