/** Keeps a statement within both databases' limits on parameters. */
const BATCH = 500;

export async function inBatches<Row>(rows: Row[], store: (batch: Row[]) => Promise<unknown>): Promise<void> {
  for (let start = 0; start < rows.length; start += BATCH) await store(rows.slice(start, start + BATCH));
}
