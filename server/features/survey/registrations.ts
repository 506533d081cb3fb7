import { ALREADY_RECORDED, type Registration } from '../../../src/contract/survey';
import * as calls from '../../../src/contract/survey';
import { refusal } from '../../http/answers';
import { readEmail, readName, readPhone } from '../../http/customer-input';
import type { Call } from '../../http/route';
import { write } from '../../http/write';
import { emit } from '../../outbox/queue';
import { mainSubscription } from '../purchase/detail';

declare module '../../database/tables' {
  interface Tables {
    /** Customers who asked to be called about the service. */
    registrations: Registration & { customer_id: string; created_at: number };
  }
}

export const findRegistration = ({ db, customer }: Call): Promise<Registration | undefined> =>
  db
    .selectFrom('registrations')
    .select(['fullname', 'phone', 'email'])
    .where('customer_id', '=', customer.id)
    .executeTakeFirst();

export const register = write(calls.register, async (given, call) => {
  if ((await mainSubscription(call)) || (await findRegistration(call)))
    throw refusal('Thông tin đăng ký của Quý khách đã được ghi nhận.', { reason: ALREADY_RECORDED });
  const [fullname, phone, email] = [readName(given.fullname), readPhone(given.phone), readEmail(given.email)];
  const request = { customer_id: call.customer.id, fullname, phone, email };
  await call.db
    .insertInto('registrations')
    .values({ ...request, created_at: call.now })
    .execute();
  await emit(call, 'advice.requested', `advice ${call.customer.id}`, request);
});
