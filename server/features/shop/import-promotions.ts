import type { Importer } from '../../feature';
import { fromNewRow, inBatches } from '../../import/batches';
import { code, money, moneyOrZero, oneOf, whole, words } from '../../import/cells';
import { deadline } from '../../import/date-cells';
import { decodeText } from '../../import/decode-text';
import { column, optionalColumn, readTable } from '../../import/table';
import type { PromotionRow } from './tables';

const TERMS = {
  title: column(words(), 'tên'),
  amount: column(money, 'số tiền'),
  type: column(oneOf({ promotion: ['khuyến mãi'], voucher: [] }), 'loại'),
  percent: optionalColumn((text) => whole(1, 100)(text.replace(/\s*%$/, '')), 'phần trăm'),
  min_subtotal: optionalColumn(moneyOrZero, 'đơn tối thiểu'),
  merchant_id: optionalColumn(code, 'mã nhà bán'),
  customer_id: optionalColumn(code, 'mã khách hàng'),
  max_uses: optionalColumn(whole(0), 'số lượt'),
  expires_at: optionalColumn(deadline, 'hết hạn'),
};

export const importPromotions: Importer = {
  summary: 'Adds promotion and voucher codes, and updates those that are known.',
  async load(file, { db }) {
    const { rows, problems, has, note } = readTable(decodeText(file), { code: column(code, 'mã'), ...TERMS });
    const merchants = new Set((await db.selectFrom('merchants').select('id').execute()).map(({ id }) => id));
    const promotions = rows.map(({ place, ...row }): PromotionRow => {
      problems.requireFirst(place, `code ${row.code.toUpperCase()}`);
      if (row.merchant_id && !merchants.has(row.merchant_id)) {
        problems.add(place, `there is no merchant ${row.merchant_id}. Import its products first`);
      }
      return {
        ...row,
        code: row.code.toUpperCase(),
        percent: row.percent ?? 100,
        min_subtotal: row.min_subtotal ?? 0,
        merchant_id: row.merchant_id ?? null,
        customer_id: row.customer_id ?? null,
        max_uses: row.max_uses ?? null,
        expires_at: row.expires_at ?? null,
      };
    });
    problems.throwIfAny();
    const given = (Object.keys(TERMS) as (keyof typeof TERMS)[]).filter(has);
    await inBatches(promotions, (batch) =>
      db
        .insertInto('promotions')
        .values(batch)
        .onConflict((conflict) => conflict.column('code').doUpdateSet(fromNewRow(given)))
        .execute(),
    );
    return `Imported codes: ${promotions.length}.${note}`;
  },
};
