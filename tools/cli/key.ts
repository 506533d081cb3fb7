import { addKey, listKeys, revokeKey } from '../../server/operator/keys';
import { formatDateTime } from '../../src/contract/rules/dates';
import { openStore } from './database';
import { DATABASE_OPTIONS, usageError, type Command } from './options';

export const key: Command = {
  takes: ['ACTION', '[NAME]'],
  options: [...DATABASE_OPTIONS],
  async run([action = '', typed = ''], options) {
    const name = typed.trim().toLowerCase();
    if (name ? !['add', 'revoke'].includes(action) : action !== 'list')
      throw usageError('The forms are: key list, and key add|revoke NAME.');
    const { db } = await openStore(options);
    try {
      if (action === 'add') {
        console.log(await addKey(db, name));
        console.error('Store this key now. Only its hash is kept, so it cannot be shown again.');
        return;
      }
      if (action === 'revoke') await revokeKey(db, name);
      for (const one of (await listKeys(db)).filter((listed) => !name || listed.name === name)) {
        const state = one.revoked_at ? `revoked ${formatDateTime(one.revoked_at)}` : 'active';
        console.log(`${one.name}\tadded ${formatDateTime(one.created_at)}\t${state}`);
      }
    } finally {
      await db.destroy();
    }
  },
};
