const codeOf = (error: unknown) => (error instanceof Error && 'code' in error ? String(error.code) : '');

/** Another process is writing to SQLite. */
export const isBusy = (error: unknown) => codeOf(error).startsWith('SQLITE_BUSY');

/** The database answers but stores nothing: its disk is full or failing, or it has become a read-only replica. */
export const isUnwritable = (error: unknown) =>
  /^(ENOSPC|SQLITE_(FULL|IOERR|READONLY)|53100|25006)/.test(codeOf(error));

/** The database cannot be reached, is busy or cannot store for now, as opposed to a fault in our code. */
export const isOutage = (error: unknown) =>
  isBusy(error) ||
  isUnwritable(error) ||
  /^(ECONN|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENOTFOUND|EAI_AGAIN|08|53|57P)/.test(codeOf(error)) ||
  // The PostgreSQL driver gives its own errors no code.
  (error instanceof Error &&
    /Connection terminated|not queryable|timeout exceeded when trying|Query read timeout/.test(
      error.message,
    ));

/** PostgreSQL refuses a number that its column cannot hold, even in a comparison. */
export const isOutOfRange = (error: unknown) => codeOf(error) === '22003';

/** Node's codes for a certificate that is self-signed, of an unknown authority, expired or for another host. */
export const isUnverifiedCertificate = (error: unknown) => /CERT|LEAF_SIGNATURE/.test(codeOf(error));
