import { sql } from 'kysely';

/** Keeps a statement within both databases' limits on parameters. */
const BATCH = 500;

export async function inBatches<Row>(rows: Row[], store: (batch: Row[]) => Promise<unknown>): Promise<void> {
  for (let start = 0; start < rows.length; start += BATCH) await store(rows.slice(start, start + BATCH));
}

/** For `doUpdateSet`: these columns take the values of the row that was to be inserted. */
export const fromNewRow = (columns: readonly string[]) =>
  Object.fromEntries(columns.map((name) => [name, sql.ref(`excluded.${name}`)]));
