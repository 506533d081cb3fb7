// Who is told about a renewal, and how a mail that has waited stays true.
import { addNotification, letterOf, mailTo } from '../../platform/inbox/notify';
import type { Reviser } from '../../platform/outbox/letter';
import type { Store } from '../../platform/services';
import { noticeOn, type Topic } from './reminder-texts';
import { standingOf, type Standing } from './standing';
import { addressesOf, partiesOf } from './subscriptions';

interface Basis {
  topic: Topic;
  id: number;
  expires_at: number;
}

/** Tells its payer and its holder, in the inbox and by mail. It answers whether there was anything to say. */
export async function remind(store: Store, standing: Standing, topic: Topic): Promise<boolean> {
  const notice = noticeOn(topic, standing, store);
  if (!notice) return false;
  const parties = await partiesOf(store.db, standing);
  for (const { id } of parties) await addNotification(store, id, notice);
  const basis: Basis = { topic, id: standing.id, expires_at: standing.expires_at };
  for (const email of new Set(Object.values(addressesOf(standing, parties)))) {
    const revise = { by: 'reminder', basis };
    await mailTo(store, email, { ...notice, customerId: standing.customer_id, isBulk: true, revise });
  }
  return true;
}

/** The mail is written again before each try. It is dropped once the account has been renewed, or is another's. */
export const reviseReminder: Reviser = async (letter, basis, context) => {
  const { topic, id, expires_at } = basis as Basis;
  const standing = await standingOf(context, id);
  // An announcement stands for as long as its collection does, whatever days were given meanwhile.
  if (!standing || (standing.expires_at !== expires_at && topic !== 'announced')) return undefined;
  const addresses = Object.values(addressesOf(standing, await partiesOf(context.db, standing)));
  const notice = addresses.includes(letter.to) && noticeOn(topic, standing, context);
  return notice ? { ...letterOf(letter.to, notice, context), revise: letter.revise } : undefined;
};
