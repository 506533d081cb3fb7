import { sql } from 'kysely';
import { STEP_LABELS } from '../../src/contract/rules/fulfilment';
import { fulfilOrder, type Parcel } from '../../src/contract/staff-orders';
import type { ParcelStage } from '../../src/contract/staff-queues';
import type { Database } from '../platform/database/tables';
import { refusal } from '../platform/http/answers';
import { lockCustomer } from '../platform/http/write';
import type { Context } from '../platform/services';
import { advanceOrder } from '../sellers/shop/fulfilment';
import { recipientOf } from '../sellers/shop/orders';
import type { OrderRow } from '../sellers/shop/tables';
import { slipLink } from '../features/slip/slips';
import { act, filledIn } from './audit';
import { requireRole } from './guard';
import { publicOrigin } from './links';

const STAGE = sql<ParcelStage>`coalesce(fulfilment, 'confirmed')`;

/** Spelt as in the partial index. */
export const IS_UNDER_WAY = sql<boolean>`status = 'confirmed' and recipient is not null and ${STAGE} in ('confirmed', 'packed', 'shipped')`;

export const parcelsAt = (db: Database, stage: ParcelStage) =>
  db.selectFrom('shop_orders').where(IS_UNDER_WAY).where(STAGE, '=', stage);

export const findShopOrder = (db: Database, code: string) =>
  db.selectFrom('shop_orders').selectAll().where('code', '=', code).executeTakeFirst();

export async function describeParcel(order: OrderRow, context: Context): Promise<Parcel | null> {
  const recipient = recipientOf(order);
  if (!recipient) return null;
  return {
    code: order.code,
    recipient,
    cash_due: order.payment_id ? 0 : order.total,
    tracking_code: order.tracking_code ?? '',
    slip_url:
      order.status === 'confirmed' ? publicOrigin(context) + (await slipLink(context, order.code)) : '',
    predates_steps: order.predates_steps === 1 && !order.fulfilment,
    created_at: order.created_at,
  };
}

export const fulfil = act(fulfilOrder, async ({ code, step, ...typed }, call) => {
  await lockCustomer(call.db, (await findShopOrder(call.db, code))?.customer_id ?? '');
  // Read again: somebody else may have moved it on while we waited for the lock.
  const order = await findShopOrder(call.db, code);
  if (!order) throw refusal('Không tìm thấy đơn hàng.');
  const ends = step === 'returned' || step === 'cancelled';
  if (ends && order.payment_id) requireRole(call.staff, 'finance');
  const reason = ends ? filledIn(typed.reason, 'lý do') : '';
  const tracking = step === 'shipped' ? filledIn(typed.tracking_code, 'mã vận đơn') : '';
  await advanceOrder(call, { ...order, tracking_code: tracking || order.tracking_code }, step, {
    by: call.staff.name,
    reason,
  });
  return {
    action: 'fulfilled',
    order_code: code,
    detail: [STEP_LABELS[step], tracking, reason].filter(Boolean).join(' · '),
  };
});
