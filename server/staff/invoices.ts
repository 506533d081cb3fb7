import { sql, type Selectable } from 'kysely';
import type { Portion } from '../../src/contract/rules/portions';
import { correctInvoice, type Invoice } from '../../src/contract/staff-orders';
import { listInvoices, recordInvoice } from '../../src/contract/staff-queues';
import { describeBuyer, invoiceLines, invoicesOf } from '../orders/invoices';
import { findOrderByCode, lockOrder } from '../orders/orders';
import { lock } from '../platform/database/dialect';
import type { Order } from '../platform/database/schema/orders';
import type { Database, Tables } from '../platform/database/tables';
import { refusal } from '../platform/http/answers';
import { pageOf } from '../platform/http/paging';
import { read } from '../platform/http/read';
import { spelling } from '../platform/imports/spelling';
import type { Store } from '../platform/services';
import { act, alreadyDone, filledIn } from './audit';

type Row = Selectable<Tables['invoices']>;

/** Worded exactly as in the partial index `invoices_to_issue`. */
export const toInvoice = (db: Database) =>
  db.selectFrom('invoices').where('state', '=', sql.lit('requested' as const));

/** The order of another invoice with that number, whatever its case and leading zeros. */
async function twinOf({ db }: Store, { id }: Row, number: string) {
  const twin = await db
    .selectFrom('invoices')
    .select('order_code')
    .where(spelling(sql.ref('number')), '=', spelling(sql.val(number)))
    .where('id', '!=', id)
    .executeTakeFirst();
  return twin?.order_code;
}

export async function describeInvoice(store: Store, order: Order, row: Row): Promise<Invoice> {
  const { id, order_code, kind, state, number, amount, requested_at, portions } = row;
  const { items, shipping } = await invoiceLines(
    store,
    order,
    portions ? (JSON.parse(portions) as Portion[]) : undefined,
  );
  return {
    ...{
      id,
      order_code,
      kind,
      state,
      amount,
      requested_at,
      number: number ?? '',
      buyer: describeBuyer(order),
    },
    lines: shipping ? [...items, shipping] : items,
    adjusts: kind === 'adjustment' ? ((await invoicesOf(store, order))[0]?.number ?? '') : '',
    twin: number ? ((await twinOf(store, row, number)) ?? '') : '',
  };
}

const list = read(listInvoices, async (page, call) => {
  const { rows, hasMore } = await pageOf(toInvoice(call.db).selectAll().orderBy('id'), page);
  const items = [];
  for (const row of rows) {
    const order = await findOrderByCode(call, row.order_code);
    if (order) items.push(await describeInvoice(call, order, row));
  }
  return { items, has_more: hasMore };
});

/** Numbers the order's invoice, or its adjustment `id`, which must be in that `state`. */
async function giveNumber(
  store: Store,
  typed: { order_code: string; id?: number; number: string },
  state: Row['state'],
) {
  const number = filledIn(typed.number, 'số hóa đơn');
  const order = await findOrderByCode(store, typed.order_code);
  if (!order) throw refusal('Không tìm thấy đơn hàng.');
  await lockOrder(store, order.id);
  await lock(store.db, 'invoice numbers');
  const rows = await invoicesOf(store, order);
  const row = rows.find(({ id }) => id === (typed.id ?? id));
  if (row?.state !== state) throw alreadyDone();
  if (row.number === number) throw refusal('Hóa đơn đã mang số này.');
  if (row.kind === 'adjustment' && rows[0]?.state !== 'issued')
    throw refusal('Hãy ghi số của hóa đơn gốc trước.');
  const twin = await twinOf(store, row, number);
  if (twin) {
    throw refusal(
      `Số này đã được ghi cho đơn ${twin}. Nếu hai hóa đơn khác ký hiệu, hãy ghi cả ký hiệu, ví dụ 1C27TAA-123.`,
    );
  }
  await store.db.updateTable('invoices').set({ state: 'issued', number }).where('id', '=', row.id).execute();
  return { ...row, was: row.number ?? '', number };
}

const issue = act(recordInvoice, async (typed, call) => {
  const { order_code, kind, number } = await giveNumber(call, typed, 'requested');
  return {
    action: 'invoice issued',
    order_code,
    detail: kind === 'invoice' ? number : `${number} · điều chỉnh`,
  };
});

const correct = act(correctInvoice, async (typed, call) => {
  const reason = filledIn(typed.reason, 'lý do');
  const { order_code, was, number } = await giveNumber(call, typed, 'issued');
  return { action: 'corrected', order_code, detail: `Số hóa đơn: ${was} → ${number} · ${reason}` };
});

export const invoiceHandlers = [list, issue, correct];
