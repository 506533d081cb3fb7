// Price lists are dated. The one in force at a moment is the latest that has started by then.
import { sql, type Expression } from 'kysely';
import type { Database } from '../../platform/database/tables';
import type { Store } from '../../platform/services';

export const LONGEST_TRIAL = 90;

/** The `starts_at` of the list in force, as part of a statement. */
const startInForce = (at: number | Expression<number>) =>
  sql<number>`(select coalesce(max(lists.starts_at), 0) from plans as lists where lists.starts_at <= ${at})`;

export async function listInForce({ db, now }: Pick<Store, 'db' | 'now'>): Promise<number> {
  const { start } = await db.selectNoFrom(startInForce(now).as('start')).executeTakeFirstOrThrow();
  return start;
}

/** The `starts_at` of each list that is yet to start, the nearest first. */
export async function laterLists({ db, now }: Pick<Store, 'db' | 'now'>): Promise<number[]> {
  const later = db.selectFrom('plans').select('starts_at').distinct().where('starts_at', '>', now);
  return (await later.orderBy('starts_at').execute()).map(({ starts_at }) => starts_at);
}

/** The plans on sale at that moment, each with its package. */
export const plansAt = (db: Database, at: number | Expression<number>) =>
  db
    .selectFrom('plans')
    .innerJoin('packages', 'packages.id', 'plans.package_id')
    .where('plans.starts_at', '=', startInForce(at));
