import { sql, type Kysely } from 'kysely';
import { primary, references, required } from '../database/columns';
import { isPostgres, tableWithId } from '../database/dialect';

/** No mistake in the server's code can then rewrite the trail. */
async function keepUnchanged(db: Kysely<unknown>) {
  const complaint = sql.lit('staff_actions is only ever added to');
  if (isPostgres(db)) {
    await sql`create function refuse_change() returns trigger language plpgsql
      as $$ begin raise exception ${complaint}; end $$`.execute(db);
    await sql`create trigger staff_actions_stay before update or delete on staff_actions
      for each row execute function refuse_change()`.execute(db);
    return;
  }
  for (const change of ['update', 'delete']) {
    await sql`create trigger ${sql.raw(`staff_actions_no_${change} before ${change}`)} on staff_actions
      begin select raise(abort, ${complaint}); end`.execute(db);
  }
}

export async function up(db: Kysely<unknown>) {
  const { schema } = db;
  await schema
    .createTable('staff_accounts')
    .addColumn('name', 'text', primary)
    .addColumn('role', 'text', required)
    .addColumn('password_hash', 'text', required)
    .addColumn('disabled_at', 'bigint')
    .addColumn('created_at', 'bigint', required)
    .execute();

  await schema
    .createTable('staff_sessions')
    .addColumn('token_hash', 'text', primary)
    .addColumn('account', 'text', references('staff_accounts.name'))
    .addColumn('expires_at', 'bigint', required)
    .execute();

  await schema
    .createTable('staff_sign_in_tries')
    .addColumn('source', 'text', primary)
    .addColumn('tries', 'integer', required)
    .addColumn('lapses_at', 'bigint', required)
    .execute();

  await tableWithId(db, 'staff_actions')
    .addColumn('account', 'text')
    .addColumn('action', 'text', required)
    .addColumn('order_code', 'text')
    .addColumn('detail', 'text', required)
    .addColumn('created_at', 'bigint', required)
    .execute();
  await schema.createIndex('staff_actions_by_order').on('staff_actions').column('order_code').execute();
  await keepUnchanged(db);

  await schema.alterTable('registrations').addColumn('called_at', 'bigint').execute();
}
