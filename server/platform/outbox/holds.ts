// Pauses sending to a receiver that is overloaded or gone. The pause is stored, so it binds every instance and survives
// a restart.
import { createHash } from 'node:crypto';
import { readFact, writeFact } from '../database/facts';
import type { Database } from '../database/tables';
import type { Store } from '../services';
import type { Channel } from './channel';

const PREFIX = 'outbox hold ';

/** Later than any clock will show. */
export const NEVER = Date.UTC(9999, 0);

/**
 * A hold belongs to one address, so changing the address ends it. The address is hashed because it may hold a password.
 */
const factOf = ({ name }: Channel, { config }: Store) =>
  PREFIX +
  createHash('sha256')
    .update(config.receivers[name]?.url ?? '')
    .digest('base64url');

const heldUntil = async (channel: Channel, store: Store) =>
  Number((await readFact(store.db, factOf(channel, store))) ?? 0);

export async function hold(channel: Channel, store: Store, holdMs: number) {
  const until = Math.min(Date.now() + holdMs, NEVER);
  if (until > (await heldUntil(channel, store)))
    await writeFact(store.db, factOf(channel, store), String(until));
}

export const liftHolds = (db: Database) =>
  db.deleteFrom('facts').where('name', 'like', `${PREFIX}%`).execute();

/** After a hold the channel starts with one try at a time, and gains one each second. */
export async function widthOf(channel: Channel, store: Store): Promise<number> {
  if (!store.config.receivers[channel.name]) return 0;
  const seconds = Math.floor((Date.now() - (await heldUntil(channel, store))) / 1000);
  return Math.max(0, Math.min(1 + seconds, channel.width));
}
