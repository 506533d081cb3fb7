import { sql, type Kysely } from 'kysely';

/** For the metrics and the audit trail's filters. A query must word a partial index's condition as it stands here. */
const INDEXES = [
  'attempts_unsettled on attempts (created_at) where settled_at is null',
  'notices_by_gateway on notices (gateway, received_at, id)',
  "outbox_unsent on outbox (channel, created_at, state) where state in ('pending', 'failed')",
  'staff_actions_by_time on staff_actions (created_at, id)',
  'staff_actions_by_account on staff_actions (account, id)',
  'staff_actions_by_action on staff_actions (action, id)',
];

export async function up(db: Kysely<unknown>) {
  for (const index of INDEXES) await sql.raw(`create index ${index}`).execute(db);
}
