import { NOT_COLLABORATOR } from '../../../src/contract/collaborator';
import { signedIn } from '../../platform/auth/guards';
import type { Database } from '../../platform/database/tables';
import { refusal } from '../../platform/http/answers';
import type { Guard, SignedIn } from '../../platform/http/route';

export const admissionOf = (db: Database, customerId: string) =>
  db
    .selectFrom('collaborators')
    .select('created_at')
    .where((where) => where.and({ customer_id: customerId, status: 'active' }))
    .executeTakeFirst();

export const admitted: Guard<SignedIn> = {
  name: signedIn.name,
  async check(call) {
    const caller = await signedIn.check(call);
    if (await admissionOf(call.db, caller.customer.id)) return caller;
    throw refusal('Quý khách chưa là cộng tác viên.', { reason: NOT_COLLABORATOR });
  },
};
