import { formatMoney } from '../../src/contract/rules/money';
import { TEXT_LIMIT } from '../../src/contract/rules/words';
import * as calls from '../../src/contract/staff-catalogue';
import { spellingOfTyped } from '../features/promotions/codes';
import {
  CONFLICTS,
  conflictIn,
  PROMOTION_COLUMNS as COLUMNS,
} from '../features/promotions/import-promotions';
import { lock, startsWith } from '../platform/database/dialect';
import type { PromotionRow } from '../platform/database/schema/offers';
import { refusal } from '../platform/http/answers';
import { pageOf } from '../platform/http/paging';
import { read } from '../platform/http/read';
import { findStored } from '../platform/imports/changes';
import { target } from '../platform/imports/plan';
import { act, asPage } from './audit';
import { AMOUNT, readOptional, readRequired } from './typed-cells';

const DATE = 'ngày/tháng/năm, có thể kèm giờ, như 31/12/2030 08:00';

function stateOf({ starts_at, expires_at, max_uses }: PromotionRow, uses: number, now: number) {
  if (expires_at !== null && expires_at <= now) return 'expired';
  if (max_uses !== null && uses >= max_uses) return 'spent';
  return starts_at !== null && starts_at > now ? 'waiting' : 'running';
}

/** Personal vouchers may be millions, so they are listed only in a search. */
const allCodes = read(calls.listAllCodes, async ({ query, ...page }, { db, now }) => {
  const start = spellingOfTyped(query);
  const { rows, hasMore } = await pageOf(
    db
      .selectFrom('promotions')
      .leftJoin('code_uses', 'code_uses.code', 'promotions.code')
      .selectAll('promotions')
      .select('uses')
      .where((eb) =>
        start ? startsWith(db, eb.ref('promotions.code'), start) : eb('customer_id', 'is', null),
      )
      // PostgreSQL reads the index in its order only if the sort names the index's first column too.
      .$if(!start, (all) => all.orderBy('customer_id'))
      .orderBy('type')
      .orderBy('promotions.code'),
    page,
  );
  const listed = rows.map(({ uses, ...row }): calls.ListedCode => ({
    ...row,
    uses: uses ?? 0,
    state: stateOf(row, uses ?? 0, now),
  }));
  return asPage({ rows: listed, hasMore });
});

const saveCode = act(calls.saveCode, async ({ is_new, type, applies_to, ...typed }, { db }) => {
  const code = readRequired(typed.code, 'Mã', [
    COLUMNS.code.cell,
    'chữ không dấu, số hoặc ký hiệu, viết liền và không quá 64 ký tự',
  ]).toUpperCase();
  const terms = {
    ...{ type, applies_to },
    title: readRequired(typed.title, 'Tên chương trình', [
      COLUMNS.title.cell,
      `chữ, không quá ${TEXT_LIMIT} ký tự`,
    ]),
    amount: readRequired(typed.amount, 'Mức giảm', AMOUNT),
    percent: readOptional(typed.percent, 'Phần trăm', [COLUMNS.percent.cell, 'số từ 1 đến 100']) ?? 100,
    min_subtotal:
      readOptional(typed.min_subtotal, 'Đơn tối thiểu', [COLUMNS.min_subtotal.cell, AMOUNT[1]]) ?? 0,
    max_uses: readOptional(typed.max_uses, 'Số lượt', [COLUMNS.max_uses.cell, 'số nguyên']) ?? null,
    starts_at: readOptional(typed.starts_at, 'Ngày bắt đầu', [COLUMNS.starts_at.cell, DATE]) ?? null,
    expires_at: readOptional(typed.expires_at, 'Ngày hết hạn', [COLUMNS.expires_at.cell, DATE]) ?? null,
  };
  await lock(db, 'import');
  const [stored] = (await findStored(db, target('promotions', 'code'), [{ code }], is_new)).values();
  if (is_new === !!stored)
    throw refusal(stored ? `Mã ${String(stored.code)} đã có.` : `Không tìm thấy mã ${code}.`);
  const conflict = conflictIn({ ...stored, ...terms });
  if (conflict) throw refusal(CONFLICTS[conflict].forStaff);
  await db
    .insertInto('promotions')
    .values({ code, ...terms })
    .onConflict((known) => known.column('code').doUpdateSet(terms))
    .execute();
  const off = `${terms.percent < 100 ? `${terms.percent}%, tối đa ` : ''}${formatMoney(terms.amount)}`;
  return { action: is_new ? 'code added' : 'code changed', detail: `${code} · giảm ${off}` };
});

export const codeHandlers = [allCodes, saveCode];
