import { sql } from 'kysely';
import { HOUR, MINUTE } from '../clock';
import { isPostgres } from '../database/dialect';
import type { Database } from '../database/tables';
import type { Job } from '../feature';
import { inTransaction, type Context } from '../services';
import type { Message } from './queue';

/** `reason` goes to the log and to staff, so it is a status or a code, and never the receiver's own text. */
export interface Failure {
  reason: string;
  /** No later try could succeed. */
  final?: boolean;
}

export interface Channel {
  name: Message['channel'];
  /** Tries under way at once, on each instance. */
  width: number;
  /** The longest that a message's try may take. */
  limitMs(tries: number): number;
  /** Never rejects. */
  send(message: Message, context: Context): Promise<Failure | undefined>;
}

/** From the start of each try to the next. Together they last a little over three days. */
const BACK_OFF = [
  5000,
  30_000,
  2 * MINUTE,
  10 * MINUTE,
  30 * MINUTE,
  ...[1, 2, 4, 8, 10, 12, 12, 12, 12].map((hours) => hours * HOUR),
];
const POLL_MS = 200;
/** Time to write a try's outcome down, after which another instance takes the try for lost. */
const CLAIM_MARGIN_MS = 5000;

// A literal, since neither database would match a parameter to a partial index.
const PENDING = sql.lit('pending' as const);

/** Those that are due, and have nothing before them in their stream. */
const dueMessages = (db: Database, channel: Channel, most: number) =>
  db
    .selectFrom('outbox')
    .selectAll()
    .where('state', '=', PENDING)
    .where('channel', '=', channel.name)
    .where('due_at', '<=', Date.now())
    .where('id', '=', (eb) =>
      eb
        .selectFrom('outbox as first')
        .select('first.id')
        .where('first.state', '=', PENDING)
        .whereRef('first.stream', '=', 'outbox.stream')
        .orderBy('first.id')
        .limit(1),
    )
    .orderBy('due_at')
    .orderBy('id')
    .limit(most);

async function claim(db: Database, channel: Channel, most: number): Promise<Message[]> {
  const query = dueMessages(db, channel, most);
  const due = await (isPostgres(db) ? query.forUpdate().skipLocked() : query).execute();
  for (const tries of new Set(due.map((message) => message.tries))) {
    const ids = due.filter((message) => message.tries === tries).map(({ id }) => id);
    const due_at = Date.now() + channel.limitMs(tries + 1) + CLAIM_MARGIN_MS;
    await db
      .updateTable('outbox')
      .set({ tries: tries + 1, due_at })
      .where('id', 'in', ids)
      .execute();
  }
  return due.map((message) => ({ ...message, tries: message.tries + 1 }));
}

interface Try {
  message: Message;
  startedAt: number;
  failure: Failure | undefined;
}

async function recordFailure({ message, startedAt }: Try, failure: Failure, { db, log }: Context) {
  const { id, tries, stream, channel, message_id } = message;
  const pause = failure.final ? undefined : BACK_OFF[tries - 1];
  const due_at = startedAt + (pause ?? 0);
  const ours = await db
    .updateTable('outbox')
    .set({ state: pause ? 'pending' : 'failed', error: failure.reason, due_at })
    .where((where) => where.and({ id, tries, state: 'pending' }))
    .returning('id')
    .executeTakeFirst();
  if (!ours) return;
  // Those behind it wait as long, so that a poll need not step over them.
  await db
    .updateTable('outbox')
    .set({ due_at })
    .where('state', '=', PENDING)
    .where('stream', '=', stream)
    .where('id', '>', id)
    .execute();
  log(pause ? 'warn' : 'error', pause ? 'delivery failed' : 'delivery given up', {
    channel,
    id: message_id,
    tries,
    reason: failure.reason,
  });
}

async function record(ended: Try[], context: Context) {
  const sent = ended.filter(({ failure }) => !failure).map(({ message }) => message.id);
  if (sent.length) {
    await context.db
      .updateTable('outbox')
      .set({ state: 'sent', error: null, sent_at: Date.now() })
      .where('id', 'in', sent)
      .execute();
  }
  for (const one of ended) if (one.failure) await recordFailure(one, one.failure, context);
}

/** Keeps the channel full until nothing is due. No transaction or connection is held while a receiver answers. */
async function drain(channel: Channel, context: Context, stopping: AbortSignal) {
  const ended: Try[] = [];
  let underWay = 0;
  let wake = (): void => undefined;
  async function start(message: Message) {
    const startedAt = Date.now();
    underWay++;
    const failure = await channel.send(message, context);
    underWay--;
    ended.push({ message, startedAt, failure });
    // After this turn of the event loop, so that answers that came together share one commit.
    setImmediate(() => wake());
  }
  for (;;) {
    const room = stopping.aborted ? 0 : channel.width - underWay;
    // A mere look takes no write lock, which on SQLite an import may hold.
    if (ended.length || (room && (await dueMessages(context.db, channel, 1).executeTakeFirst()))) {
      const claimed = await inTransaction(context, async (inside) => {
        await record(ended.splice(0), inside);
        return room ? claim(inside.db, channel, room) : [];
      });
      for (const message of claimed) void start(message);
    }
    if (ended.length) continue;
    if (!underWay) return;
    await new Promise<void>((resolve) => {
      const poll = setTimeout(resolve, POLL_MS);
      wake = () => {
        clearTimeout(poll);
        resolve();
      };
    });
  }
}

export const deliveryJob = (channel: Channel): Job => ({
  everyMs: POLL_MS,
  async run(context, stopping) {
    if (context.config.receivers[channel.name]) await drain(channel, context, stopping);
  },
});

/** Starts the three days anew for a message whose last try failed, or for all such. Gives those that it found. */
export async function retryMessages(db: Database, id: number | null) {
  const due_at = Date.now();
  const failed = db
    .selectFrom('outbox')
    .where('error', 'is not', null)
    .$if(id !== null, (query) => query.where('id', '=', id));
  await db
    .updateTable('outbox')
    .set({ due_at })
    .where('state', '=', PENDING)
    .where('tries', '=', 0)
    .where('stream', 'in', failed.select('stream'))
    .execute();
  return db
    .updateTable('outbox')
    .set({ state: 'pending', tries: 0, error: null, due_at })
    .where('id', 'in', failed.select('id'))
    .where('error', 'is not', null)
    .returning(['type', 'order_code'])
    .execute();
}
