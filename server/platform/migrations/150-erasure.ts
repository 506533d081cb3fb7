import { sql, type Kysely } from 'kysely';
import { isPostgres } from '../database/dialect';

const CHANGES_THE_RECORD = `new.detail != '' or new.id != old.id or new.action != old.action
  or new.created_at != old.created_at or new.account is distinct from old.account
  or new.order_code is distinct from old.order_code or new.subscription_id is distinct from old.subscription_id`;

/** An erasure may empty the free text of an audit entry. The database still refuses every other change. */
export async function up(db: Kysely<unknown>) {
  const trigger = `create trigger staff_actions_no_update before update on staff_actions
    for each row when (${CHANGES_THE_RECORD})`;
  const statements = isPostgres(db)
    ? [
        'drop trigger staff_actions_stay on staff_actions',
        'create trigger staff_actions_no_delete before delete on staff_actions for each row execute function refuse_change()',
        `${trigger} execute function refuse_change()`,
      ]
    : [
        'drop trigger staff_actions_no_update',
        `${trigger} begin select raise(abort, 'staff_actions is only ever added to'); end`,
      ];
  for (const statement of [
    ...statements,
    'create index orders_by_referrer on orders (referrer_id) where referrer_id is not null',
    'create index gifts_by_activator on gifts (activated_by) where activated_by is not null',
  ])
    await sql.raw(statement).execute(db);
}
