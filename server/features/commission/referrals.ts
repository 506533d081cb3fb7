import { formatMoney } from '../../../src/contract/rules/money';
import { findCustomer } from '../../platform/auth/customers';
import { cleanRandomCode, randomCode } from '../../platform/codes';
import type { Database } from '../../platform/database/tables';
import { refusal } from '../../platform/http/answers';
import type { Context, Store } from '../../platform/services';
import { addNotification } from '../../platform/inbox/notify';

export const COMMISSION_PERCENT = 5;

/** The customer's own code, made when first asked for. */
export async function referralCodeOf(db: Database, customerId: string): Promise<string> {
  for (;;) {
    const own = await db
      .selectFrom('referral_codes')
      .select('code')
      .where('customer_id', '=', customerId)
      .executeTakeFirst();
    if (own) return own.code;
    await db
      .insertInto('referral_codes')
      .values({ customer_id: customerId, code: randomCode('GT', 6) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

/** Whose code a buyer typed, and its clean spelling. Refuses an unknown code and the buyer's own. */
export async function checkReferralCode(db: Database, buyerId: string, typed: string) {
  const found = await db
    .selectFrom('referral_codes')
    .select(['code', 'customer_id as referrerId'])
    .where('code', '=', cleanRandomCode(typed.slice(0, 100)))
    .executeTakeFirst();
  if (!found) throw refusal('Mã giới thiệu không tồn tại. Quý khách vui lòng kiểm tra lại.');
  if (found.referrerId === buyerId) throw refusal('Quý khách không thể dùng mã giới thiệu của chính mình.');
  return found;
}

interface ReferredOrder {
  referrerId: string;
  buyerId: string;
  orderCode: string;
  /** What the buyer pays for the goods, after discounts and without shipping. */
  total: number;
}

/** Credits an order's referrer and tells them. A second call for the same order does nothing. */
export async function creditReferrer(context: Context, order: ReferredOrder): Promise<void> {
  const { db, now } = context;
  const amount = Math.floor((order.total * COMMISSION_PERCENT) / 100);
  if (amount <= 0) return;
  const buyer = await findCustomer(db, order.buyerId);
  const added = await db
    .insertInto('commission_entries')
    .values({
      customer_id: order.referrerId,
      kind: 'referral',
      reference: order.orderCode,
      buyer_phone: buyer?.phone ? `${buyer.phone.slice(0, 7)}***` : '',
      order_total: order.total,
      amount,
      created_at: now,
    })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!added) return;
  await addNotification(context, order.referrerId, {
    title: 'Quý khách vừa nhận hoa hồng',
    body: `Ví hoa hồng được cộng ${formatMoney(amount)} từ đơn hàng ${order.orderCode}.`,
    route: '/commission',
  });
}

/** Takes back the commission on a cancelled order, once. False where there was none to take. */
export async function reverseReferral({ db, now }: Store, orderCode: string): Promise<boolean> {
  const earned = await db
    .selectFrom('commission_entries')
    .select(['customer_id', 'reference', 'buyer_phone', 'order_total', 'amount'])
    .where((where) => where.and({ kind: 'referral', reference: orderCode }))
    .executeTakeFirst();
  if (!earned) return false;
  const added = await db
    .insertInto('commission_entries')
    .values({
      ...earned,
      kind: 'reversal',
      order_total: -earned.order_total,
      amount: -earned.amount,
      created_at: now,
    })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  return added !== undefined;
}
