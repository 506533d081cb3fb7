import { createInterface } from 'node:readline';
import type { Database } from '../../server/platform/database/tables';
import * as accounts from '../../server/staff/accounts';
import { ROLES, STAFF_PATH } from '../../src/contract/staff';
import { openStore } from './database';
import { DATABASE_OPTIONS, usageError, type Command, type Options } from './options';

/** The first line of standard input. At a terminal it is asked for, and not shown. */
async function readPassword(): Promise<string> {
  const terminal = process.stdin.isTTY;
  if (terminal) process.stderr.write('Password: ');
  const lines = createInterface({ input: process.stdin, terminal });
  try {
    // Windows' editors and PowerShell put a byte order mark first.
    for await (const line of lines) return line.replace(/^\ufeff/, '');
    return '';
  } finally {
    lines.close();
    if (terminal) process.stderr.write('\n');
  }
}

function roleIn({ role }: Options) {
  const known = ROLES.find((name) => name === role?.toLowerCase());
  if (!known) throw usageError(`--role must be one of ${ROLES.join(', ')}.`);
  return known;
}

const CHANGES = new Map<string, (db: Database, name: string, options: Options) => Promise<void>>(
  Object.entries({
    add: async (db, name, options) => accounts.addAccount(db, name, roleIn(options), await readPassword()),
    password: async (db, name) => accounts.setPassword(db, name, await readPassword()),
    role: (db, name, options) => accounts.setRole(db, name, roleIn(options)),
    disable: accounts.disableAccount,
    enable: accounts.enableAccount,
  }),
);

export const staff: Command = {
  takes: ['ACTION', '[NAME]'],
  options: [...DATABASE_OPTIONS, 'role'],
  async run([action = '', typed = ''], options) {
    const change = CHANGES.get(action);
    const name = accounts.accountName(typed);
    if (action !== 'list' && !(change && name)) {
      throw usageError(`The forms are: staff list, and staff ${[...CHANGES.keys()].join('|')} NAME.`);
    }
    const { db } = await openStore(options);
    try {
      await change?.(db, name, options);
      const all = await accounts.listAccounts(db);
      for (const account of change ? all.filter((one) => one.name === name) : all) {
        console.log(`${account.name}\t${account.role}\t${account.disabled_at ? 'disabled' : 'active'}`);
      }
      if (!all.length)
        console.error(`There is no account yet, so production answers ${STAFF_PATH} with 404.`);
    } finally {
      await db.destroy();
    }
  },
};
