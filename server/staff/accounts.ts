// What `telco-webview staff` does. The console itself changes no account.
import type { Updateable } from 'kysely';
import { LONGEST_PASSWORD, type Role, type StaffAction } from '../../src/contract/staff';
import { audit } from '../platform/audit';
import type { Database, Tables } from '../platform/database/tables';
import { OperatorError } from '../platform/operator-error';
import { forgetWrongPasswords } from './password-check';
import { hashPassword } from './passwords';

const SHORTEST_PASSWORD = 8;

export const accountName = (typed: string) => typed.normalize('NFC').trim().toLowerCase();

function checkedHash(password: string): Promise<string> {
  if (password.length >= SHORTEST_PASSWORD && password.length <= LONGEST_PASSWORD)
    return hashPassword(password);
  throw new OperatorError(`The password must have ${SHORTEST_PASSWORD} to ${LONGEST_PASSWORD} characters.`);
}

export async function addAccount(outside: Database, name: string, role: Role, password: string) {
  if (!/^[\p{L}\d][\p{L}\d._@-]{0,63}$/u.test(name)) {
    throw new OperatorError('A name has up to 64 letters, digits and the signs . _ @ -, and no spaces.');
  }
  const account = { name, role, password_hash: await checkedHash(password), created_at: Date.now() };
  await outside.transaction().execute(async (db) => {
    const added = await db
      .insertInto('staff_accounts')
      .values(account)
      .onConflict((conflict) => conflict.doNothing())
      .returning('name')
      .executeTakeFirst();
    if (!added)
      throw new OperatorError(
        `The account ${name} exists. Use "staff password" or "staff role" to change it.`,
      );
    await audit({ db, now: Date.now() }, null, { action: 'account added', detail: `${name} (${role})` });
  });
}

/** Any change signs the account out, and forgets its wrong passwords. */
const change = (
  outside: Database,
  name: string,
  action: StaffAction,
  fields: Updateable<Tables['staff_accounts']>,
) =>
  outside.transaction().execute(async (db) => {
    const changed = await db
      .updateTable('staff_accounts')
      .set(fields)
      .where('name', '=', name)
      .returning('role')
      .executeTakeFirst();
    if (!changed) throw new OperatorError(`There is no account ${name}. "staff list" shows them all.`);
    await db.deleteFrom('staff_sessions').where('account', '=', name).execute();
    await forgetWrongPasswords(db, name);
    await audit({ db, now: Date.now() }, null, { action, detail: `${name} (${changed.role})` });
  });

export const setPassword = async (db: Database, name: string, password: string) =>
  change(db, name, 'password set', { password_hash: await checkedHash(password) });
export const setRole = (db: Database, name: string, role: Role) => change(db, name, 'role set', { role });
export const disableAccount = (db: Database, name: string) =>
  change(db, name, 'account disabled', { disabled_at: Date.now() });
export const enableAccount = (db: Database, name: string) =>
  change(db, name, 'account enabled', { disabled_at: null });

export const listAccounts = (db: Database) =>
  db.selectFrom('staff_accounts').select(['name', 'role', 'disabled_at']).orderBy('name').execute();
