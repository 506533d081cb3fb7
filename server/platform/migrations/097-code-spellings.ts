import { sql, type Kysely } from 'kysely';

/** Each table's code, after the columns that lead its key. */
const CODES = {
  contracts: ['number'],
  commission_entries: ['kind', 'reference'],
  merchants: ['id'],
  products: ['id'],
  promotions: ['code'],
  offers: ['id'],
  offer_codes: ['offer_id', 'code'],
  incidents: ['id'],
  appointment_services: ['id'],
  articles: ['id'],
  collaborators: ['customer_id'],
};

/** Finds a code whatever its case and leading zeros. Not unique, since two spellings may already be stored. */
export async function up(db: Kysely<unknown>) {
  for (const [table, key] of Object.entries(CODES)) {
    const columns = [...key.slice(0, -1), `ltrim(upper(${String(key.at(-1))}), '0')`];
    await sql.raw(`create index ${table}_by_spelling on ${table} (${columns.join(', ')})`).execute(db);
  }
}
