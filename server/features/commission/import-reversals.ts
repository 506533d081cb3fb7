import type { Importer } from '../../feature';
import { code } from '../../import/cells';
import { decodeText } from '../../import/decode-text';
import { column, readTable } from '../../import/table';
import { reverseReferral } from './referrals';

export const importReversals: Importer = {
  summary: 'Takes back the commission on orders that were returned, or never paid on delivery.',
  async load(file, store) {
    const { rows, problems, note } = readTable(decodeText(file), { order_code: column(code, 'mã đơn hàng') });
    problems.throwIfAny();
    let reversed = 0;
    for (const { order_code } of rows) if (await reverseReferral(store, order_code.toUpperCase())) reversed++;
    return `Reversed commissions: ${reversed}, orders with none to reverse: ${rows.length - reversed}.${note}`;
  },
};
