// The keys of the operator's API, and what `telco-webview key` does with them.
import { randomBytes } from 'node:crypto';
import { audit } from '../platform/audit';
import { bearerOf } from '../platform/auth/guards';
import { digest } from '../platform/codes';
import type { Database } from '../platform/database/tables';
import { Refusal } from '../platform/http/answers';
import type { Guard } from '../platform/http/route';
import { OperatorError } from '../platform/operator-error';

/** Read for every call, so that a revoked key is out at once. A key has 256 random bits, so guesses need no limit. */
export const withKey: Guard<{ account: string }> = {
  name: 'operator key',
  async check({ db, http }) {
    const key = await db
      .selectFrom('operator_keys')
      .select('name')
      .where('key_hash', '=', digest(bearerOf(http) ?? ''))
      .where('revoked_at', 'is', null)
      .executeTakeFirst();
    if (key) return { account: `key:${key.name}` };
    const msg = 'Khóa API không hợp lệ hoặc đã bị thu hồi.';
    throw new Refusal(401, { status: 0, msg }, { 'WWW-Authenticate': 'Bearer' });
  },
};

/** Gives the key, which nothing can show again. A name is never used twice, since the audit trail goes by it. */
export async function addKey(outside: Database, name: string): Promise<string> {
  if (!/^[a-z\d][a-z\d._-]{0,63}$/.test(name))
    throw new OperatorError('A name has up to 64 letters from a to z, digits and the signs . _ -');
  const [key, now] = [`twk_${randomBytes(32).toString('base64url')}`, Date.now()];
  await outside.transaction().execute(async (db) => {
    const added = await db
      .insertInto('operator_keys')
      .values({ name, key_hash: digest(key), created_at: now })
      .onConflict((conflict) => conflict.doNothing())
      .returning('name')
      .executeTakeFirst();
    if (!added) throw new OperatorError(`There is or was a key named ${name}. Choose another name.`);
    await audit({ db, now }, null, { action: 'key added', detail: name });
  });
  return key;
}

export const revokeKey = (outside: Database, name: string) =>
  outside.transaction().execute(async (db) => {
    const now = Date.now();
    const revoked = await db
      .updateTable('operator_keys')
      .set({ revoked_at: now })
      .where('name', '=', name)
      .where('revoked_at', 'is', null)
      .returning('name')
      .executeTakeFirst();
    if (!revoked) throw new OperatorError(`No key in use is named ${name}. "key list" shows them all.`);
    await audit({ db, now }, null, { action: 'key revoked', detail: name });
  });

export const listKeys = (db: Database) =>
  db.selectFrom('operator_keys').select(['name', 'created_at', 'revoked_at']).orderBy('name').execute();
