import { readClock } from '../../server/platform/clock';
import { Refusal } from '../../server/platform/http/answers';
import { OperatorError } from '../../server/platform/operator-error';
import { eraseCustomer } from '../../server/staff/personal-data/erase';
import { exportCustomer } from '../../server/staff/personal-data/export';
import { openStore } from './database';
import { DATABASE_OPTIONS, usageError, type Command } from './options';

export const customer: Command = {
  takes: ['ACTION', 'ID'],
  options: [...DATABASE_OPTIONS, 'yes'],
  async run([action = '', typed = ''], options) {
    if (action !== 'export' && action !== 'erase')
      throw usageError('The forms are: customer export ID, and customer erase ID --yes.');
    if (action === 'erase' && !options.yes)
      throw new OperatorError('An erasure cannot be undone. Add --yes to go ahead.');
    const id = typed.trim();
    const opened = await openStore(options);
    try {
      const store = { ...opened, now: await readClock(opened) };
      if (action === 'export')
        return console.log(JSON.stringify(await exportCustomer(store, id, null), null, 2));
      await store.db.transaction().execute((db) => eraseCustomer({ ...store, db }, id, null));
      console.log(`Erased ${id}. Their amounts and invoices remain, under a random id.`);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const { causes } = error.body.detail as { causes?: string[] };
      throw new OperatorError(
        causes
          ? `${id} cannot be erased yet, because ${causes.join('; ')}.`
          : `No customer has the id ${id}.`,
      );
    } finally {
      await opened.db.destroy();
    }
  },
};
