import { sql } from 'kysely';
import { audit } from '../../platform/audit';
import { findCustomer } from '../../platform/auth/customers';
import { refusal } from '../../platform/http/answers';
import type { Store } from '../../platform/services';
import { holdings, type Person } from './tables';

export async function findSubject({ db }: Store, id: string): Promise<Person> {
  const customer = await findCustomer(db, id);
  const sources = customer
    ? [customer]
    : await db.selectFrom('contracts').select('phone').where('customer_id', '=', id).execute();
  if (!id || !sources.length) throw refusal('Không tìm thấy khách hàng.', { reason: 'NOT_FOUND' });
  return { id, phones: sources.map(({ phone }) => phone).filter(Boolean) };
}

const readable = ([column, value]: [string, unknown]) =>
  [
    column,
    column.endsWith('_at') && typeof value === 'number' ? new Date(value).toISOString() : value,
  ] as const;

/** Every stored row about a customer, by its table. `account` is who asked, for the audit trail. */
export async function exportCustomer(store: Store, id: string, account: string | null) {
  const person = await findSubject(store, id);
  const data: Record<string, object[]> = {};
  for (const { table, where, unexported = [] } of holdings.toReversed()) {
    const { rows } =
      await sql<object>`select * from ${sql.table(table)} where ${where(person, store.db)}`.execute(store.db);
    const shown = (row: object) => Object.entries(row).filter(([column]) => !unexported.includes(column));
    if (rows.length) data[table] = rows.map((row) => Object.fromEntries(shown(row).map(readable)));
  }
  await audit(store, account, { action: 'data exported', detail: id });
  return { customer_id: id, exported_at: new Date(store.now).toISOString(), data };
}
