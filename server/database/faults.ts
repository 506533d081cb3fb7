const codeOf = (error: unknown) => (error instanceof Error && 'code' in error ? String(error.code) : '');

/** The database cannot be reached or is busy for now, as opposed to a fault in our code. */
export const isOutage = (error: unknown) =>
  /^(ECONN|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENOTFOUND|EAI_AGAIN|SQLITE_BUSY|08|53|57P)/.test(codeOf(error)) ||
  // The PostgreSQL driver gives its own errors no code.
  (error instanceof Error &&
    /Connection terminated|not queryable|timeout exceeded when trying|Query read timeout/.test(
      error.message,
    ));

/** PostgreSQL refuses a number that its column cannot hold, even in a comparison. */
export const isOutOfRange = (error: unknown) => codeOf(error) === '22003';
