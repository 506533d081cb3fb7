import {
  code,
  CUSTOMER_HEADINGS,
  money,
  moneyOrZero,
  oneOf,
  whole,
  words,
  EXPIRY_HEADINGS,
  START_HEADINGS,
  MERCHANT_HEADINGS,
} from '../../platform/imports/cells';
import type { PromotionRow } from '../../platform/database/schema/offers';
import { findStored } from '../../platform/imports/changes';
import { deadline, moment } from '../../platform/imports/date-cells';
import { target, type Importer } from '../../platform/imports/plan';
import { Mentions } from '../../platform/imports/problems';
import { anyButRemarks } from '../../platform/imports/unknown-columns';
import { clearableColumn, column, optionalColumn } from '../../platform/imports/columns';
import { readTable } from '../../platform/imports/table';

export const PROMOTION_COLUMNS = {
  code: column(code, 'mã', 'mã giảm giá', 'mã khuyến mãi', 'mã voucher'),
  title: column(words(), 'tên', 'tiêu đề', 'tên chương trình'),
  amount: column(money, 'số tiền', 'số tiền giảm', 'mức giảm'),
  type: column(oneOf({ promotion: ['khuyến mãi'], voucher: [] }), 'loại'),
  percent: clearableColumn((text) => whole(1, 100)(text.replace(/\s*%$/, '')), 'phần trăm'),
  min_subtotal: clearableColumn(moneyOrZero, 'đơn tối thiểu'),
  merchant_id: clearableColumn(code, ...MERCHANT_HEADINGS),
  customer_id: clearableColumn(code, ...CUSTOMER_HEADINGS),
  max_uses: clearableColumn(whole(0), 'số lượt', 'số lần dùng', 'số lần sử dụng', 'số lượt dùng'),
  applies_to: optionalColumn(
    oneOf({ shop: ['cửa hàng'], subscription: ['gói dịch vụ', 'gói cước'] }),
    'áp dụng cho',
  ),
  starts_at: clearableColumn(moment, ...START_HEADINGS),
  expires_at: clearableColumn(deadline, ...EXPIRY_HEADINGS),
};

const NO_LIMITS = {
  percent: 100,
  min_subtotal: 0,
  merchant_id: null,
  customer_id: null,
  max_uses: null,
  applies_to: 'shop',
  starts_at: null,
  expires_at: null,
} as const;

export const CONFLICTS = {
  dates: {
    forImport: 'starts_at is not before expires_at',
    forStaff: 'Ngày bắt đầu phải trước ngày hết hạn.',
  },
  merchant: {
    forImport: 'a code for subscriptions can have no merchant_id',
    forStaff: 'Mã này dành riêng cho một cửa hàng, nên không áp dụng được cho gói dịch vụ.',
  },
};

/** Why no purchase could ever take a code with these terms. */
export function conflictIn(
  terms: Partial<Pick<PromotionRow, 'starts_at' | 'expires_at' | 'applies_to' | 'merchant_id'>>,
) {
  const { starts_at, expires_at, applies_to, merchant_id } = terms;
  if (starts_at && expires_at && starts_at >= expires_at) return 'dates';
  return applies_to === 'subscription' && merchant_id ? 'merchant' : undefined;
}

export const importPromotions: Importer = {
  summary: 'Adds promotion and voucher codes, and updates those that are known.',
  async plan(plan) {
    const { problems, store } = plan;
    const [usedUp, expired] = [new Mentions(), new Mentions()];
    let count = 0;
    // Under any heading, an unknown column may name the customer or the merchant that a code is kept to.
    for await (const rows of readTable(plan, PROMOTION_COLUMNS, anyButRemarks)) {
      const named = rows.flatMap(({ merchant_id: id }) => (id ? [{ id }] : []));
      const merchants = await findStored(store.db, target('merchants', 'id'), named);
      const promotions = rows.map((row) => {
        const { place, merchant_id, max_uses, expires_at } = row;
        const code = row.code.toUpperCase();
        problems.requireFirst(place, `code ${code}`);
        if (merchant_id && !merchants.has(merchant_id))
          problems.add(place, `there is no merchant ${merchant_id}. Import its products first`);
        if (max_uses === 0) usedUp.add(code);
        if (expires_at && expires_at < store.now) expired.add(code);
        return { ...row, code };
      });
      const stored = await plan.put(target('promotions', 'code'), promotions, NO_LIMITS);
      promotions.forEach((row, at) => {
        // What a row leaves out keeps its stored value, so the two are judged together.
        const conflict = conflictIn({ ...stored[at], ...row });
        if (conflict) problems.add(row.place, CONFLICTS[conflict].forImport);
      });
      count += rows.length;
    }
    if (usedUp.count)
      plan.notes.push(
        `Nobody can use these, since max_uses is 0: ${usedUp.counted}. For no limit, write (none).`,
      );
    if (expired.count) plan.notes.push(`Already expired: ${expired.counted}.`);
    return `Imported codes: ${count}.`;
  },
};
