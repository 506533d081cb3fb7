// A new account waits until the operator's systems have it. Its time starts only then.
import { sql } from 'kysely';
import type { EventData } from '../../../src/contract/events';
import { HOUR, MINUTE } from '../../platform/clock';
import { notifyAndMail } from '../../platform/inbox/notify';
import { dropMessage, retryMessages } from '../../platform/outbox/deliver';
import { newMessageId } from '../../platform/outbox/queue';
import { inTransaction, type Context, type Store } from '../../platform/services';
import { aboutAccount, announce, describeSubscription, expiryOf, notifyParties } from './events';
import { currentSubscriptions, subscriptionById, type CurrentSubscription } from './subscriptions';
import { lockById, updateSubscription } from './update';

/** A confirmation within this time keeps the expiry that was announced, and so needs no second event. */
const PROMPT_MS = MINUTE;
/** After this long, staff look into it. */
const PATIENCE_MS = HOUR;

/** In a sandbox with no receiver, nobody would confirm. */
export const firstStateIn = ({ config }: Store) =>
  config.production || config.receivers.event ? 'waiting' : 'active';

/** Starts the time of an account that waits. Hold its lock. */
export async function startSubscription(store: Store, { id, state, expected_start }: CurrentSubscription) {
  const isPrompt = expected_start !== null && store.now - expected_start < PROMPT_MS;
  await updateSubscription(store, id, {
    set: {
      activated_at: isPrompt ? expected_start : store.now,
      state: state === 'waiting' ? 'active' : state,
    },
  });
  const account = await (isPrompt ? describeSubscription(store, id) : announce(store, 'extended', id));
  if (account.status !== 'active') return;
  const title = 'Gói dịch vụ đã được kích hoạt';
  const body = `Gói ${account.package_name} của số ${account.phone} đã được kích hoạt, dùng đến ${expiryOf(account)}.`;
  await notifyAndMail(store, { ...(await aboutAccount(account, store)), title, body });
  await notifyParties(store, account, title, body, account.customer_id);
}

/** The receiver has answered `subscription.activated` with a 2xx other than 202. */
export const confirmByReceiver = (
  { subscription_id }: EventData<'subscription.activated'>,
  outside: Context,
) =>
  inTransaction(outside, async (context) => {
    const current = await lockById(context, subscription_id);
    if (current?.activated_at === null && current.state !== 'terminated')
      await startSubscription(context, current);
  });

async function failedActivation({ db }: Store, id: number, customer_id: string) {
  const failures = await db
    .selectFrom('outbox')
    .select(['id', 'stream', 'body'])
    .where((where) => where.and({ customer_id, type: 'subscription.activated' }))
    .where('error', 'is not', null)
    .execute();
  return failures
    .map((row) => ({ ...row, event: JSON.parse(row.body) as { data: EventData<'subscription.activated'> } }))
    .find(({ event }) => event.data.subscription_id === id);
}

/**
 * Sends an activation that has failed again, with the account as it now is, and says whether there was one. A receiver
 * that refused a wrong phone would refuse it for ever, and the correction would wait behind it. Hold the account's lock.
 */
export async function reviseActivation(store: Store, id: number): Promise<boolean> {
  const account = await describeSubscription(store, id);
  const failure = await failedActivation(store, id, account.customer_id);
  if (!failure) return false;
  const body = JSON.stringify({ ...failure.event, data: { ...failure.event.data, ...account } });
  await store.db
    .updateTable('outbox')
    .set({ body, message_id: newMessageId() })
    .where('id', '=', failure.id)
    .execute();
  await retryMessages(store.db, failure.id);
  return true;
}

/**
 * Drops the failed activation of an account that has ended for good before it began. It would otherwise hold back the
 * events of whoever buys for that phone next. Hold the account's lock.
 */
export async function withdrawActivation(
  store: Store,
  { id, customer_id, activated_at }: CurrentSubscription,
) {
  if (activated_at !== null) return;
  const remaining = await subscriptionById(store.db, id);
  if (remaining && remaining.state !== 'terminated') return;
  const failure = await failedActivation(store, id, customer_id);
  if (failure) await dropMessage(store.db, failure);
}

/**
 * The waiting accounts that need staff, oldest first. With no receiver nobody else will confirm, so they are listed at
 * once.
 */
export const overdueActivations = ({ db, now, config }: Store) =>
  currentSubscriptions(db)
    .where(sql<boolean>`subscriptions.state = 'waiting'`)
    .where('contracts.status', '!=', 'terminated')
    .where('waiting_since', '<=', now - (config.receivers.event ? PATIENCE_MS : 0))
    .clearOrderBy()
    .orderBy('waiting_since');
