import { hasArea } from '../../../src/contract/areas';
import { formatMoney } from '../../../src/contract/rules/money';
import { startsWith } from '../../platform/database/dialect';
import { findCustomer } from '../../platform/auth/customers';
import { cleanRandomCode, randomCode } from '../../platform/codes';
import { lock } from '../../platform/database/dialect';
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

export const OWN_REFERRAL = 'Quý khách không thể dùng mã giới thiệu của chính mình.';

/** Whose code a buyer typed, and its clean spelling. With no wallets to show, no code earns anything. */
export const findReferral = async ({ db, settings }: Store, typed: string) =>
  !hasArea(settings, 'commission')
    ? undefined
    : db
        .selectFrom('referral_codes')
        .select(['code', 'customer_id as referrerId'])
        .where('code', '=', cleanRandomCode(typed.slice(0, 100)))
        .executeTakeFirst();

/** Refuses an unknown code and the buyer's own. */
export async function checkReferralCode(store: Store, buyerId: string, typed: string) {
  const found = await findReferral(store, typed);
  if (!found) throw refusal('Mã giới thiệu không tồn tại. Quý khách vui lòng kiểm tra lại.');
  if (found.referrerId === buyerId) throw refusal(OWN_REFERRAL);
  return found;
}

interface ReferredOrder {
  referrerId: string;
  buyerId: string;
  orderCode: string;
  /** What the buyer pays for the goods, after discounts and without shipping. */
  total: number;
}

/** Credits an order's referrer and tells them. A second call for the same order only brings it back to that total. */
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
  if (!added) return adjustReferral(context, order.orderCode, order.total);
  await addNotification(context, order.referrerId, {
    title: 'Quý khách vừa nhận hoa hồng',
    body: `Ví hoa hồng được cộng ${formatMoney(amount)} từ đơn hàng ${order.orderCode}.`,
    route: '/commission',
  });
}

/** An order's referral, and what stands of it after its adjustments. Nothing does once it is reversed. */
async function standingOf(db: Database, orderCode: string) {
  await lock(db, `commission ${orderCode}`);
  const entries = db
    .selectFrom('commission_entries')
    .select(['customer_id', 'buyer_phone', 'order_total', 'amount']);
  const [earned, reversal] = await entries
    .where('kind', 'in', ['referral', 'reversal'])
    .where('reference', '=', orderCode)
    .orderBy('id')
    .execute();
  if (!earned || reversal) return undefined;
  const adjustments = await entries
    .where((where) => where.and({ customer_id: earned.customer_id, kind: 'adjustment' }))
    .where((eb) => startsWith(db, eb.ref('reference'), `${orderCode}/`))
    .execute();
  const sum = (column: 'order_total' | 'amount') =>
    adjustments.reduce((all, one) => all + one[column], earned[column]);
  return { earned, count: adjustments.length, total: sum('order_total'), amount: sum('amount') };
}

/** Brings an order's commission to what `total` earns at its first rate, and tells its referrer. */
export async function adjustReferral(store: Store, orderCode: string, total: number): Promise<void> {
  const standing = await standingOf(store.db, orderCode);
  if (!standing) return;
  const { earned, count } = standing;
  const amount = Math.floor((earned.amount * total) / earned.order_total) - standing.amount;
  if (!amount) return;
  await store.db
    .insertInto('commission_entries')
    .values({
      ...{ ...earned, kind: 'adjustment', reference: `${orderCode}/${count + 1}` },
      ...{ order_total: total - standing.total, amount, created_at: store.now },
    })
    .execute();
  await addNotification(store, earned.customer_id, {
    title: 'Hoa hồng được điều chỉnh',
    body: `Đơn hàng ${orderCode} có thay đổi, nên ví hoa hồng ${amount > 0 ? 'được cộng' : 'bị trừ'} ${formatMoney(Math.abs(amount))}.`,
    route: '/commission',
  });
}

/** Takes back what is left of the commission on a cancelled order, once, and tells its referrer. */
export async function reverseReferral(store: Store, orderCode: string): Promise<void> {
  const { db, now } = store;
  const standing = await standingOf(db, orderCode);
  if (!standing) return;
  await db
    .insertInto('commission_entries')
    .values({
      ...{ ...standing.earned, kind: 'reversal', reference: orderCode },
      ...{ order_total: -standing.total, amount: -standing.amount, created_at: now },
    })
    .execute();
  if (!standing.amount) return;
  await addNotification(store, standing.earned.customer_id, {
    title: 'Hoa hồng bị thu hồi',
    body: `Đơn hàng ${orderCode} đã bị hủy hoặc hoàn trả, nên ví hoa hồng bị trừ ${formatMoney(standing.amount)}.`,
    route: '/commission',
  });
}
