import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import { writeFact } from './database/facts';
import { isUnwritable } from './database/faults';
import type { Database } from './database/tables';

const PROBE = 'room to write';
/** More than an order needs, since a small write can still fit where an order no longer does. */
const PROBE_BYTES = 128 * 1024;

/** A full database still answers reads. So once a write has failed, the instance is ready only after one succeeds. */
export function readiness(db: Database) {
  let mustProbe = true;
  return {
    noteFault: (error: unknown) => {
      if (isUnwritable(error)) mustProbe = true;
    },
    /** Throws the database's own error. */
    async check() {
      await sql`select 1`.execute(db);
      if (!mustProbe) return;
      await writeFact(db, PROBE, randomBytes(PROBE_BYTES).toString('base64'));
      await db.deleteFrom('facts').where('name', '=', PROBE).execute();
      mustProbe = false;
    },
  };
}
