import type { Expression } from 'kysely';
import { isEmail } from '../../../src/contract/rules/email';
import { normalisePhone } from '../../../src/contract/rules/phone';
import { TEXT_LIMIT, tidy } from '../../../src/contract/rules/words';
import type { Customer, Database } from '../database/tables';
import type { Context } from '../services';
import type { Claims } from './token-reader';

export const customerWithId = (db: Database, id: string | Expression<string>) =>
  db
    .selectFrom('customers')
    .select(['id', 'phone', 'fullname', 'email', 'address', 'is_test'])
    .where('id', '=', id);

export const findCustomer = (db: Database, id: string): Promise<Customer | undefined> =>
  customerWithId(db, id).executeTakeFirst();

const textOf = (claim: unknown) =>
  typeof claim === 'string' ? tidy(claim.replaceAll('\0', '')).slice(0, TEXT_LIMIT) : '';

/** The host owns the customer's details: each sign-in takes over those that its token carries. */
export async function rememberCustomer({ db, now }: Context, claims: Claims): Promise<void> {
  const email = textOf(claims.email);
  const details = {
    phone: normalisePhone(textOf(claims.phone ?? claims.phone_number)),
    fullname: textOf(claims.fullname ?? claims.name),
    email: isEmail(email) ? email : '',
    address: textOf(claims.address),
  };
  const carried = Object.fromEntries(Object.entries(details).filter(([, value]) => value));
  const isTest = claims.is_account_test ? 1 : 0;
  await db
    .insertInto('customers')
    .values({ id: claims.sub, ...details, is_test: isTest, created_at: now })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ ...carried, is_test: isTest }))
    .execute();
}
