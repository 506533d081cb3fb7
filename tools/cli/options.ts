import { parseArgs } from 'node:util';
import { OperatorError } from '../../server/platform/operator-error';

const OPTIONS = {
  config: { type: 'string' },
  out: { type: 'string' },
  api: { type: 'string' },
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
  yes: { type: 'boolean' },
  json: { type: 'boolean' },
  role: { type: 'string' },
  production: { type: 'boolean' },
  sandbox: { type: 'boolean' },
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

/** What every command that opens the database takes. */
export const DATABASE_OPTIONS = ['config', 'production', 'sandbox'] as const;

export function isProduction({ production, sandbox }: Options): boolean {
  if (production && sandbox) throw usageError('Give either --sandbox or --production.');
  return !sandbox;
}
