import { settleFact } from './facts';
import type { Database } from './tables';
import { OperatorError } from '../operator-error';

/** A database serves one mode for life: the sandbox gives anyone a token, and fills it with samples. */
export async function claimDatabase(db: Database, production: boolean): Promise<void> {
  const mode = production ? 'production' : 'sandbox';
  if ((await settleFact(db, 'mode', mode)) === mode) return;
  throw new OperatorError(
    production
      ? "This database holds a sandbox's sample data. Give production its own DATABASE_URL or DATA_DIR."
      : 'This database belongs to production. Add --production, or give the sandbox its own DATA_DIR and no DATABASE_URL.',
  );
}
