import { sql } from 'kysely';
import { STEP_LABELS, stepOf } from '../../src/contract/rules/fulfilment';
import { fulfilOrder, type Parcel } from '../../src/contract/staff-orders';
import type { ParcelStage } from '../../src/contract/staff-queues';
import type { Database } from '../platform/database/tables';
import { refusal } from '../platform/http/answers';
import { SOLD } from '../orders/order-rules';
import { findOrderByCode, lockOrder } from '../orders/orders';
import { takeBackAndRefund } from '../orders/staff-actions';
import type { Context } from '../platform/services';
import { nextSteps, recordStep } from '../sellers/shop/fulfilment';
import { cashDue, recipientOf, withDetails, type ShopOrder } from '../sellers/shop/orders';
import { slipLink } from '../features/slip/slips';
import { act, filledIn } from './audit';
import { requireRole } from './guard';
import { publicOrigin } from './links';

/** Worded exactly as in the partial index `parcels_under_way`, which neither database would use otherwise. */
const IS_UNDER_WAY = sql<boolean>`recipient is not null and stage in ('confirmed', 'untracked', 'packed', 'shipped')`;

export const parcelsAt = (db: Database, stage: ParcelStage) =>
  db
    .selectFrom('shop_order_details')
    .where(IS_UNDER_WAY)
    .where('stage', 'in', stage === 'confirmed' ? [stage, 'untracked'] : [stage]);

export async function describeParcel(order: ShopOrder, context: Context): Promise<Parcel | null> {
  const recipient = recipientOf(order);
  if (!recipient) return null;
  return {
    code: order.code,
    recipient,
    cash_due: cashDue(order),
    tracking_code: order.tracking_code ?? '',
    slip_url: SOLD.includes(order.state) ? publicOrigin(context) + (await slipLink(context, order.code)) : '',
    predates_steps: order.stage === 'untracked',
    created_at: order.created_at,
  };
}

export const fulfil = act(fulfilOrder, async ({ code, step, ...typed }, call) => {
  const found = await findOrderByCode(call, code);
  if (found?.kind !== 'shop') throw refusal('Không tìm thấy đơn hàng.');
  await lockOrder(call, found.id);
  const order = await withDetails(call, found);
  const ends = step === 'returned' || step === 'cancelled';
  if (ends && order.method === 'online') requireRole(call.staff, 'finance');
  const reason = ends ? filledIn(typed.reason, 'lý do') : '';
  const tracking = step === 'shipped' ? filledIn(typed.tracking_code, 'mã vận đơn') : '';
  if (!nextSteps(order).includes(step)) {
    const last = stepOf(order.stage);
    const progress = last ? ` Đơn hàng hiện ở bước: ${STEP_LABELS[last]}.` : '';
    throw refusal(`Không thể chuyển đơn hàng sang bước này.${progress}`);
  }
  if (ends) await takeBackAndRefund(call, order, { by: call.staff.name, reason });
  else await recordStep(call, { ...order, tracking_code: tracking || order.tracking_code }, step);
  return {
    action: 'fulfilled',
    order_code: code,
    detail: [STEP_LABELS[step], tracking, reason].filter(Boolean).join(' · '),
  };
});
