import { isDeepStrictEqual } from 'node:util';
import { ALREADY_RECORDED, type Registration } from '../../../src/contract/survey';
import * as calls from '../../../src/contract/survey';
import { refusal } from '../../platform/http/answers';
import { readEmail, readName, readPhone } from '../../platform/http/customer-input';
import type { Call } from '../../platform/http/route';
import { write } from '../../platform/http/write';
import { emit } from '../../platform/outbox/queue';

export const findRegistration = ({ db, customer }: Call): Promise<Registration | undefined> =>
  db
    .selectFrom('registrations')
    .select(['fullname', 'phone', 'email'])
    .where('customer_id', '=', customer.id)
    .executeTakeFirst();

/** Other details take the place of the earlier ones, and are handed over as a request of their own. */
export const register = write(calls.register, async (given, call) => {
  const [fullname, phone, email] = [readName(given.fullname), readPhone(given.phone), readEmail(given.email)];
  if (isDeepStrictEqual({ ...(await findRegistration(call)) }, { fullname, phone, email }))
    throw refusal('Thông tin đăng ký của Quý khách đã được ghi nhận.', { reason: ALREADY_RECORDED });
  const request = { customer_id: call.customer.id, fullname, phone, email };
  const row = { ...request, created_at: call.now, called_at: null };
  await call.db
    .insertInto('registrations')
    .values(row)
    .onConflict((conflict) => conflict.column('customer_id').doUpdateSet(row))
    .execute();
  await emit(call, 'advice.requested', `advice ${call.customer.id}`, request);
});
