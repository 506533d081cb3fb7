import { sql } from 'kysely';
import type { Referral, Wallet } from '../../../src/contract/commission';
import * as calls from '../../../src/contract/commission';
import type { Page } from '../../../src/contract/page';
import { formatDateTime } from '../../../src/contract/rules/dates';
import type { Database } from '../../platform/database/tables';
import { pageOf } from '../../platform/http/paging';
import { read } from '../../platform/http/read';
import type { EntryKind } from '../../platform/database/schema/commission';

export const ENTRY_TITLES: Record<EntryKind, string> = {
  referral: 'Hoa hồng giới thiệu',
  adjustment: 'Điều chỉnh theo đơn hàng',
  reversal: 'Thu hồi do đơn bị hủy',
  payout: 'Đã chi trả',
};

export const entriesOf = (db: Database, customerId: string) =>
  db.selectFrom('commission_entries').where('customer_id', '=', customerId);

/** `earned` is all that orders have brought in, whether paid out or not. */
export async function totalsOf(db: Database, customerId: string) {
  const wallet = await db
    .selectFrom('wallets')
    .selectAll()
    .where('customer_id', '=', customerId)
    .executeTakeFirst();
  const { balance = 0, paid_out = 0 } = wallet ?? {};
  return { balance, earned: balance + paid_out };
}

export const getWallet = read(calls.getWallet, async (data, { db, customer }): Promise<Wallet> => {
  const { rows, hasMore } = await pageOf(entriesOf(db, customer.id).selectAll().orderBy('id', 'desc'), data);
  const items = rows.map(({ id, kind, reference, amount, created_at }) => ({
    id: String(id),
    title: ENTRY_TITLES[kind],
    reference,
    amount,
    created_at: formatDateTime(created_at),
  }));
  return { ...(await totalsOf(db, customer.id)), items, has_more: hasMore };
});

/** A column of a referral, with its adjustments. */
const adjusted = (column: 'order_total' | 'amount') =>
  sql<number>`${sql.ref(`earned.${column}`)} + (select coalesce(sum(${sql.ref(column)}), 0) from commission_entries
    where customer_id = earned.customer_id and id > earned.id and kind = 'adjustment'
      and reference like earned.reference || '/%')`.as(column);

export const listReferrals = read(
  calls.listReferrals,
  async (data, { db, customer }): Promise<Page<Referral>> => {
    const query = db
      .selectFrom('commission_entries as earned')
      .leftJoin('commission_entries as reversal', (join) =>
        join.onRef('reversal.reference', '=', 'earned.reference').on('reversal.kind', '=', 'reversal'),
      )
      .select(['earned.reference', 'earned.buyer_phone', 'earned.created_at'])
      .select([adjusted('order_total'), adjusted('amount')])
      .select('reversal.id as reversal')
      .where('earned.customer_id', '=', customer.id)
      .where('earned.kind', '=', 'referral')
      .orderBy('earned.id', 'desc');
    const { rows, hasMore } = await pageOf(query, data);
    const items = rows.map(({ reference, buyer_phone, order_total, amount, reversal, created_at }) => ({
      id: reference,
      buyer_phone,
      order_total,
      amount,
      cancelled: reversal !== null,
      created_at: formatDateTime(created_at),
    }));
    return { items, has_more: hasMore };
  },
);
