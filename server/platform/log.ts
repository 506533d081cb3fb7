/** Flat values only, so that a whole body, header set or customer cannot slip into a log. */
type LogFields = Record<string, string | number | boolean | undefined>;
export type LogLevel = 'info' | 'warn' | 'error';
export type Log = (level: LogLevel, event: string, fields?: LogFields) => void;

export const LOG_LEVELS: readonly LogLevel[] = ['info', 'warn', 'error'];

/** One JSON object a line. */
export function createLog(lowest: LogLevel, write: (line: string) => void): Log {
  return (level, event, fields) => {
    if (LOG_LEVELS.indexOf(level) < LOG_LEVELS.indexOf(lowest)) return;
    write(`${JSON.stringify({ time: new Date().toISOString(), level, event, ...fields })}\n`);
  };
}

/** Drivers and parsers quote the values that they choke on, so quoted text is left out. */
export function errorFields(error: unknown): LogFields {
  if (!(error instanceof Error)) return { error: typeof error };
  return {
    error: error.name,
    code: 'code' in error ? String(error.code) : undefined,
    message: error.message.replace(/["'`].*["'`]/s, '…'),
    at: /^\s+at (.*)$/m.exec(error.stack ?? '')?.[1],
  };
}
