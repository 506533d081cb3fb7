// Every limit on how often a caller may do something. docs/architecture.md says why this is not a library.
import { sql } from 'kysely';
import { BoundedMap } from '../bounded-map';
import type { Config } from '../config';
import type { Database } from '../database/tables';
import type { Services } from '../services';
import { Refusal } from './answers';

export interface Limit {
  name: string;
  /** What one caller may spend in a window, which starts when they first spend. */
  most: number;
  windowMs: number;
  /**
   * A limit that guards a secret is counted in the database, so that neither a second instance nor a restart gives a
   * guesser more tries. One that only guards against load is counted in each process, where it costs no query.
   */
  guards: 'secret' | 'load';
  refusal?: (waitMs: number) => Refusal;
}

interface Count {
  spent: number;
  lapses_at: number;
}
type Keeper = Pick<Services, 'db' | 'config'>;

const KEPT_CALLERS = 100_000;

/** By server, since a process may hold several, and then by limit, so that one flood pushes out no other count. */
const inProcess = new WeakMap<Config, Map<string, BoundedMap<string, Count>>>();
/** What each transaction under `keepingCounts` has counted. */
const counted = new WeakMap<Database, (() => Promise<Count>)[]>();

const keyOf = ({ name }: Limit, caller: string) => `${name} ${caller}`;

function addInProcess(config: Config, { name, windowMs }: Limit, caller: string, amount: number): Count {
  const limits = inProcess.get(config) ?? new Map<string, BoundedMap<string, Count>>();
  const counts = limits.get(name) ?? new BoundedMap<string, Count>(KEPT_CALLERS);
  if (!counts.size) inProcess.set(config, limits.set(name, counts));
  const now = Date.now();
  const known = counts.get(caller);
  // The clock may also have been set back.
  const isCurrent = known && known.lapses_at > now && known.lapses_at <= now + windowMs;
  const count = isCurrent ? known : counts.keep(caller, { spent: 0, lapses_at: now + windowMs });
  count.spent = Math.max(count.spent + amount, 0);
  return count;
}

function addInDatabase(db: Database, limit: Limit, caller: string, amount: number): Promise<Count> {
  const now = Date.now();
  const hasLapsed = sql`limit_counts.lapses_at <= ${now}`;
  const query = db
    .insertInto('limit_counts')
    .values({ key: keyOf(limit, caller), spent: Math.max(amount, 0), lapses_at: now + limit.windowMs })
    .onConflict((conflict) =>
      conflict.column('key').doUpdateSet({
        spent: sql`case when ${hasLapsed} then excluded.spent else limit_counts.spent + ${amount} end`,
        lapses_at: sql`case when ${hasLapsed} then excluded.lapses_at else limit_counts.lapses_at end`,
      }),
    )
    .returning(['spent', 'lapses_at']);
  const add = () => query.executeTakeFirstOrThrow();
  counted.get(db)?.push(add);
  return add();
}

const add = ({ db, config }: Keeper, limit: Limit, caller: string, amount: number) =>
  limit.guards === 'secret'
    ? addInDatabase(db, limit, caller, amount)
    : addInProcess(config, limit, caller, amount);

export const tooMany = (
  waitMs: number,
  msg = 'Quý khách thao tác quá nhanh. Vui lòng thử lại sau ít phút.',
) => new Refusal(429, { status: 0, msg }, { 'Retry-After': String(Math.ceil(waitMs / 1000)) });

/** Counts, and gives the refusal that the caller has earned, if any. */
export async function tally(keeper: Keeper, limit: Limit, caller: string, amount = 1) {
  const { spent, lapses_at } = await add(keeper, limit, caller, amount);
  return spent > limit.most ? (limit.refusal ?? tooMany)(lapses_at - Date.now()) : undefined;
}

/** Counts, and refuses a caller who is past the limit. Spend before a guess is judged, so that guesses sent all at once are limited too. */
export async function spend(keeper: Keeper, limit: Limit, caller: string, amount = 1): Promise<void> {
  const refusal = await tally(keeper, limit, caller, amount);
  if (refusal) throw refusal;
}

/** For a guess that turned out right, or an order that was paid. */
export async function giveBack(keeper: Keeper, limit: Limit, caller: string, amount = 1): Promise<void> {
  await add(keeper, limit, caller, -amount);
}

/** Gives a caller all their tries at a secret again. */
export const forget = (db: Database, limit: Limit, caller: string) =>
  db.deleteFrom('limit_counts').where('key', '=', keyOf(limit, caller)).execute();

/**
 * Runs `work` in an open transaction. If it fails after counting, all but its counts is undone, and the transaction can
 * commit them while it still holds its locks. Call the function that this gives after the commit: it answers or throws.
 */
export async function keepingCounts<Result>(transaction: Database, work: () => Promise<Result>) {
  const counts: (() => Promise<Count>)[] = [];
  counted.set(transaction, counts);
  await sql`savepoint counting`.execute(transaction);
  try {
    const result = await work();
    return () => result;
  } catch (error) {
    if (!counts.length || !(error instanceof Refusal)) throw error;
    await sql`rollback to savepoint counting`.execute(transaction);
    for (const countAgain of counts) await countAgain();
    return () => {
      throw error;
    };
  }
}
