import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { Config } from '../../server/platform/config';
import { OperatorError } from '../../server/platform/operator-error';

const OPTIONS = {
  config: { type: 'string' },
  out: { type: 'string' },
  site: { type: 'string' },
  port: { type: 'string' },
  host: { type: 'string' },
  url: { type: 'string' },
  token: { type: 'string' },
  origin: { type: 'string' },
  'slip-token': { type: 'string' },
  'incident-token': { type: 'string' },
  only: { type: 'string' },
  write: { type: 'boolean' },
  json: { type: 'boolean' },
  role: { type: 'string' },
  production: { type: 'boolean' },
  'api-only': { type: 'boolean' },
  'dry-run': { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

export const usageError = (problem: string) => new OperatorError(`${problem} See telco-webview --help.`);

export function readArguments(args: string[]) {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw usageError(`${(error as Error).message.split(/\.\s/)[0] ?? ''}.`);
  }
}

export type Options = ReturnType<typeof readArguments>['values'];

export interface Command {
  /** The names of its positional arguments. One in square brackets may be left out. */
  takes: string[];
  options: (keyof Options)[];
  run(values: string[], options: Options): Promise<void>;
}

/** Without the server's environment, a command would change a database that nobody reads. */
export function nameUnnamedDatabase({ databaseUrl, dataDir }: Config, outcome: string) {
  if (databaseUrl || process.env.DATA_DIR) return;
  console.error(`Neither DATABASE_URL nor DATA_DIR is set, so this ${outcome} ${resolve(dataDir)}.`);
}
