import { sql } from 'kysely';
import { hasArea } from '../../src/contract/areas';
import { endsOrder, STEP_LABELS, stepOf } from '../../src/contract/rules/fulfilment';
import { formatMoney } from '../../src/contract/rules/money';
import { correctParcel, fulfilOrder, type Parcel } from '../../src/contract/staff-orders';
import type { ParcelStage } from '../../src/contract/staff-queues';
import type { Database } from '../platform/database/tables';
import { refusal } from '../platform/http/answers';
import { SOLD } from '../orders/order-rules';
import { findOrderByCode, lockOrder } from '../orders/orders';
import { paidChargeOf, takeBackAndRefund } from '../orders/staff-actions';
import type { Context } from '../platform/services';
import {
  correctTracking,
  mayCorrectTracking,
  mayUndoDelivery,
  nextSteps,
  recordStep,
  undoDelivery,
} from '../sellers/shop/fulfilment';
import { cashDue, recipientOf, withDetails, type ShopOrder } from '../sellers/shop/orders';
import { slipLink } from '../features/slip/slips';
import { act, alreadyDone, filledIn } from './audit';
import { requireRole } from './guard';
import { publicOrigin } from './links';

/** Worded exactly as in the partial index `parcels_under_way`, which neither database would use otherwise. */
export const IS_UNDER_WAY = sql<boolean>`recipient is not null and stage in ('confirmed', 'untracked', 'packed', 'shipped')`;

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
    slip_url:
      SOLD.includes(order.state) && hasArea(context.settings, 'slip')
        ? publicOrigin(context) + (await slipLink(context, order.code))
        : '',
    predates_steps: order.stage === 'untracked',
    created_at: order.created_at,
  };
}

async function lockShopOrder(context: Context, code: string) {
  const found = await findOrderByCode(context, code);
  if (found?.kind !== 'shop') throw refusal('Không tìm thấy đơn hàng.');
  await lockOrder(context, found.id);
  return withDetails(context, found);
}

const fulfil = act(fulfilOrder, async ({ code, step, restock = true, ...typed }, call) => {
  const order = await lockShopOrder(call, code);
  const ends = endsOrder(step);
  if (ends && (await paidChargeOf(call, order))) requireRole(call.staff, 'finance');
  const goods = step === 'lost' ? step : restock ? 'restocked' : 'written_off';
  const reason = ends ? filledIn(typed.reason, 'lý do') : '';
  const tracking = step === 'shipped' ? filledIn(typed.tracking_code, 'mã vận đơn') : '';
  if (!nextSteps(order).includes(step)) {
    const last = stepOf(order.stage);
    const progress = last ? ` Đơn hàng hiện ở bước: ${STEP_LABELS[last]}.` : '';
    throw refusal(`Không thể chuyển đơn hàng sang bước này.${progress}`);
  }
  if (ends) await takeBackAndRefund(call, order, { by: call.staff.name, reason, goods });
  else await recordStep(call, { ...order, tracking_code: tracking || order.tracking_code }, step);
  return {
    action: 'fulfilled',
    order_code: code,
    detail: [STEP_LABELS[step], tracking, step === 'returned' && !restock && 'không nhập lại kho', reason]
      .filter(Boolean)
      .join(' · '),
  };
});

const correct = act(correctParcel, async ({ code, ...typed }, call) => {
  const order = await lockShopOrder(call, code);
  const reason = filledIn(typed.reason, 'lý do');
  const entry = (what: string) =>
    ({ action: 'corrected', order_code: code, detail: `${what} · ${reason}` }) as const;
  if (typed.tracking_code !== undefined) {
    const tracking = filledIn(typed.tracking_code, 'mã vận đơn');
    if (!mayCorrectTracking(order)) throw refusal('Chỉ sửa được mã vận đơn của đơn đang giao hoặc đã giao.');
    if (tracking === order.tracking_code) throw refusal('Đơn hàng đã mang mã vận đơn này.');
    await correctTracking(call, order, tracking);
    return entry(`Mã vận đơn: ${order.tracking_code ?? ''} → ${tracking}`);
  }
  if (order.method === 'cash') requireRole(call.staff, 'finance');
  if (order.stage !== 'delivered') throw alreadyDone();
  if (!mayUndoDelivery(order))
    throw refusal('Đơn này đã được hoàn một phần tiền mặt, nên không thể ghi là chưa giao.');
  await undoDelivery(call, order);
  return entry(`Chưa giao hàng${order.method === 'cash' ? `, chưa thu ${formatMoney(order.total)}` : ''}`);
});

export const parcelHandlers = [fulfil, correct];
