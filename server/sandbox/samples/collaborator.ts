import { DAY } from '../../platform/clock';
import type { Customer } from '../../platform/database/tables';
import type { Context } from '../../platform/services';

export async function admitSampleCollaborator(persona: string, { id }: Customer, { db, now }: Context) {
  if (persona !== 'collaborator') return;
  await db
    .insertInto('collaborators')
    .values({ customer_id: id, status: 'active', created_at: now - 90 * DAY })
    .execute();
}
