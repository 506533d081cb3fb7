import {
  code,
  CUSTOMER_HEADINGS,
  money,
  moneyOrZero,
  oneOf,
  whole,
  words,
} from '../../platform/imports/cells';
import { findStored } from '../../platform/imports/changes';
import { deadline } from '../../platform/imports/date-cells';
import { target, type Importer } from '../../platform/imports/plan';
import { quote } from '../../platform/imports/problems';
import { headingKey } from '../../platform/imports/sheet';
import { column, optionalColumn, Table } from '../../platform/imports/table';
import type { PromotionRow } from '../../platform/database/schema/shop';

const TERMS = {
  title: column(words(), 'tên'),
  amount: column(money, 'số tiền'),
  type: column(oneOf({ promotion: ['khuyến mãi'], voucher: [] }), 'loại'),
  percent: optionalColumn((text) => whole(1, 100)(text.replace(/\s*%$/, '')), 'phần trăm'),
  min_subtotal: optionalColumn(moneyOrZero, 'đơn tối thiểu'),
  merchant_id: optionalColumn(code, 'mã nhà bán'),
  customer_id: optionalColumn(code, ...CUSTOMER_HEADINGS),
  max_uses: optionalColumn(whole(0), 'số lượt', 'số lần dùng', 'số lần sử dụng', 'số lượt dùng'),
  expires_at: optionalColumn(deadline, 'hết hạn', 'ngày hết hạn', 'hạn dùng', 'hạn sử dụng'),
};

/** Without one of these a code serves more customers, for longer, or takes more off. */
const LIMITS = ['percent', 'min_subtotal', 'merchant_id', 'customer_id', 'max_uses', 'expires_at'] as const;
const REMARKS = new Set(['STT', 'no', 'note', 'notes', 'ghi chú', 'description', 'mô tả'].map(headingKey));

/** Other kinds only mention a column that they ignore. Here it may be a limit under another name. */
function doubtAbout(unread: Set<string>, given: string[]): string | undefined {
  const unknown = [...unread].filter((heading) => !REMARKS.has(headingKey(heading)));
  const lacking = LIMITS.filter((name) => !given.includes(name));
  if (!unknown.length || !lacking.length) return undefined;
  const names = unknown.map((heading) => (heading ? quote(heading) : 'a column without a heading'));
  return `${names.join(', ')} cannot be read, and may be meant to limit the codes. Name it as one of ${lacking.join(', ')}, or as "note", or remove it`;
}

export const importPromotions: Importer = {
  summary: 'Adds promotion and voucher codes, and updates those that are known.',
  async plan(plan) {
    const { problems, store } = plan;
    const table = new Table(plan, { code: column(code, 'mã'), ...TERMS });
    const given = table.has(Object.keys(TERMS) as (keyof typeof TERMS)[]);
    let count = 0;
    for await (const rows of table.batches()) {
      const named = rows.flatMap(({ merchant_id: id }) => (id ? [{ id }] : []));
      const merchants = await findStored(store.db, target('merchants', 'id'), named);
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
      await plan.put(target('promotions', 'code'), promotions, given);
      count += rows.length;
    }
    const doubt = doubtAbout(table.unread, given);
    if (doubt) problems.add('the header', doubt);
    return `Imported codes: ${count}.`;
  },
};
