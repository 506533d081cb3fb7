import type { Kysely } from 'kysely';
import { required, unique } from '../database/columns';
import { tableWithId } from '../database/dialect';

export async function up(db: Kysely<unknown>) {
  const reportTable = (name: string) =>
    tableWithId(db, name)
      .addColumn('build', 'text', required)
      .addColumn('engine', 'text', required)
      .addColumn('app_version', 'text', required)
      .addColumn('created_at', 'bigint', required);

  let visits = reportTable('page_visits').addColumn('visit', 'text', unique);
  for (const column of ['start_ms', 'sign_in_ms', 'prices_ms', 'home', 'prices', 'payment', 'paid'])
    visits = visits.addColumn(column, 'integer');
  await visits.execute();

  await reportTable('page_errors')
    .addColumn('code', 'text', required)
    .addColumn('detail', 'text', required)
    .addColumn('stack', 'text', required)
    .execute();

  for (const table of ['page_visits', 'page_errors'])
    await db.schema.createIndex(`${table}_by_age`).on(table).column('created_at').execute();
}
