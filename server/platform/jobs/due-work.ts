// The one loop behind everything that is tried until it succeeds: events, mail, gateway queries and refunds.
import { setTimeout as pause } from 'node:timers/promises';
import type { Expression, SqlBool } from 'kysely';
import { isOutage } from '../database/faults';
import type { Tables } from '../database/tables';
import type { Job } from '../feature';
import { errorFields } from '../log';
import { contextOf, inTransaction, type Context } from '../services';
import { changeClaimed, claim, isAnyDue, RANKS, type DueRow, type Queue, type Rank } from './claims';

/** The result of a try, as a change to its row. It is stored only if the claim still stands. */
export interface Ending<Row> {
  change: Partial<Row>;
  /** Runs in the transaction that stores the change. */
  alongWith?: (inside: Context) => Promise<void>;
}

export interface DueWork<Row extends DueRow> {
  table: keyof Tables;
  /** Picks this job's rows out of the table. */
  filter: Expression<SqlBool>;
  everyMs: number;
  /** The time by which `due_at` is counted. */
  clock(context: Context): number;
  /** How many tries each instance may have under way just now. With 0, none starts. */
  width(context: Context): number | Promise<number>;
  /** How long after an instance's death its try is made again. A living instance renews its claims. */
  claimMs: number;
  /** Stored with the claim, before the try starts. */
  whenClaimed?: Partial<Row>;
  /** One try, outside any transaction. It returns nothing if it has updated the row itself. */
  act(row: Row, context: Context): Promise<Ending<Row> | undefined>;
}

interface Try<Row> {
  row: Row;
  rank: Rank;
  /** By `performance.now()`, which no change of a clock moves. */
  claimedAt: number;
  ending?: Ending<Row>;
}

/**
 * The backlog may use only this share of the parallel tries, so new work starts at once however slow the backlog is.
 */
const BACKLOG_SHARE = 0.75;
const OUTAGE_PAUSE_MS = 1000;

/** One turn of a job. It keeps as many tries under way as it may, until nothing is due. */
class Turn<Row extends DueRow> {
  /** Those under way, and those whose ending is not stored yet. */
  private readonly tries = new Set<Try<Row>>();
  private wake = (): void => undefined;

  constructor(
    private readonly work: DueWork<Row>,
    private readonly stopping: AbortSignal,
  ) {}

  async run(services: Context) {
    do {
      try {
        await this.step(await contextOf(services));
      } catch (error) {
        // If the result of a successful try were lost, the try would be repeated. So the turn waits out a database
        // outage.
        if (!this.tries.size || !isOutage(error) || this.stopping.aborted) throw error;
        await pause(OUTAGE_PAUSE_MS);
      }
      if (this.tries.size && ![...this.tries].some(({ ending }) => ending)) await this.rest();
    } while (this.tries.size);
  }

  private queueOf(context: Context): Queue {
    const { table, filter } = this.work;
    return { db: context.db, table, filter, now: this.work.clock(context) };
  }

  /** Stores endings, renews claims and makes new ones, all in one commit. */
  private async step(context: Context) {
    const { work } = this;
    const width = this.stopping.aborted ? 0 : await work.width(context);
    const ended = [...this.tries].filter(({ ending }) => ending);
    const underWay = [...this.tries].filter(({ ending }) => !ending);
    const ageing = underWay.filter(({ claimedAt }) => performance.now() - claimedAt > work.claimMs / 3);
    const room = width - underWay.length;
    const backlogRoom =
      Math.ceil(width * BACKLOG_SHARE) - underWay.filter(({ rank }) => rank === 'backlog').length;
    const hasWrites = ended.length + ageing.length > 0;
    if (!hasWrites && !(room > 0 && (await isAnyDue(this.queueOf(context), backlogRoom > 0)))) return;

    const { claimed, due_at } = await inTransaction(context, async (inside) => {
      for (const one of ended) await this.store(one, inside);
      const queue = this.queueOf(inside);
      const due_at = queue.now + work.claimMs;
      for (const { row } of ageing) await changeClaimed(queue, row, { due_at });
      const claimed: Try<Row>[] = [];
      // A result that was just stored, such as a 429, may have lowered the number of tries allowed.
      const lost = width && ended.length ? width - (await work.width(inside)) : 0;
      for (const rank of RANKS) {
        const most = Math.min(room - lost - claimed.length, rank === 'backlog' ? backlogRoom : room);
        const rows = most > 0 ? await claim(queue, rank, most, { ...work.whenClaimed, due_at }) : [];
        claimed.push(...rows.map((row) => ({ row: row as Row, rank, claimedAt: performance.now() })));
      }
      return { claimed, due_at };
    });
    for (const one of ended) this.tries.delete(one);
    for (const one of ageing)
      Object.assign(one, { row: { ...one.row, due_at }, claimedAt: performance.now() });
    for (const one of claimed) void this.start(one, context);
  }

  private async store({ row, ending }: Try<Row>, inside: Context) {
    if (!ending || !Object.keys(ending.change).length) return;
    if (await changeClaimed(this.queueOf(inside), row, ending.change)) await ending.alongWith?.(inside);
  }

  private async start(one: Try<Row>, context: Context) {
    this.tries.add(one);
    const ending = await this.work.act(one.row, context).catch((error: unknown) => {
      // The claim is left to lapse, and the row is then tried again.
      context.log('error', 'job failed', { job: this.work.table, ...errorFields(error) });
    });
    one.ending = ending ?? { change: {} };
    // After this turn of the event loop, so that tries that end together share one commit.
    setImmediate(() => this.wake());
  }

  private rest() {
    return new Promise<void>((resolve) => {
      const poll = setTimeout(resolve, this.work.everyMs);
      this.wake = () => {
        clearTimeout(poll);
        resolve();
      };
    });
  }
}

export const dueWork = <Row extends DueRow>(work: DueWork<Row>): Job => ({
  everyMs: work.everyMs,
  run: (context, stopping) => new Turn(work, stopping).run(context),
});
