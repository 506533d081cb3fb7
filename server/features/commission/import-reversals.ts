import type { Importer } from '../../feature';
import { code } from '../../import/cells';
import { decodeText } from '../../import/decode-text';
import { column, readTable } from '../../import/table';
import { reverseReferral } from './referrals';

const NAMED = 30;

export const importReversals: Importer = {
  summary: 'Takes back the commission on orders that were returned, or never paid on delivery.',
  async load(file, store) {
    const { rows, problems, note } = readTable(decodeText(file), { order_code: column(code, 'mã đơn hàng') });
    problems.throwIfAny();
    const passed = [];
    for (const { order_code } of rows) {
      if (!(await reverseReferral(store, order_code.toUpperCase()))) passed.push(order_code);
    }
    // Named, so that a mistyped code is noticed.
    const which = passed.length
      ? ` (${passed.slice(0, NAMED).join(', ')}${passed.length > NAMED ? ', …' : ''})`
      : '';
    return `Reversed commissions: ${rows.length - passed.length}, orders with none to reverse: ${passed.length}${which}.${note}`;
  },
};
