import { formatMoney } from '../../src/contract/rules/money';
import type { Cause } from '../../src/contract/staff';
import * as calls from '../../src/contract/staff-orders';
import { listReview } from '../../src/contract/staff-queues';
import { awaitingStaff, isOwn, leftOf, refundRoute, refundsOf, type ChargeKey } from '../orders/charges';
import { findOrder } from '../orders/orders';
import {
  deliverHeld,
  isDeliverable,
  refundCharge,
  refundOwedPart,
  refundPart,
  type Decision,
} from '../orders/staff-actions';
import type { Charge, Order, Refund } from '../platform/database/schema/orders';
import { pageOf } from '../platform/http/paging';
import { read } from '../platform/http/read';
import type { Context } from '../platform/services';
import { act, filledIn } from './audit';
import type { StaffCall } from './guard';

const ADVICE: Partial<Record<Cause, string>> = {
  superseded: 'Khách đã nhận những gì đơn này mua. Chỉ giao khi khách muốn nhận thêm một lần nữa.',
  refunded_at_gateway: 'Hãy xem trên cổng trước: tiền có thể đã về với khách.',
  unmatched: 'Hãy kiểm tra trước: đơn có thể đã được giao hoặc hoàn trong khoảng dữ liệu bị mất.',
};

function causeOfCharge({ outcome, state }: Charge, order: Order | undefined): Cause | null {
  if (outcome !== 'delivered' && outcome !== 'review') return outcome;
  if (state === 'PAID') return null;
  if (outcome === 'delivered') return 'taken_back';
  return order?.reason && order.reason !== 'untracked' ? order.reason : 'undeliverable';
}

export async function describeCharge(charge: Charge, context: Context): Promise<calls.Charge> {
  const { order_id: payment_id, transaction_id, gateway, amount, outcome, state, received_at } = charge;
  const order = await findOrder(context, payment_id);
  const refunds = await refundsOf(context, charge).execute();
  const cause = causeOfCharge(charge, order);
  const part_owed = order && isOwn(charge) ? order.part_owed : 0;
  const isUnderWay = refunds.some((refund) => refund.state === 'due' || refund.state === 'sent');
  const hasFailed =
    (state === 'REVIEW' || part_owed > 0) && refunds.some((refund) => refund.state === 'refused');
  const isOpen = order !== undefined && isDeliverable(charge, order);
  const obstacle = isOpen ? await context.sellers[order.kind].obstacleTo(order, context) : undefined;
  const hindrance =
    obstacle && obstacle !== cause ? `Chưa giao được: ${calls.CAUSE_LABELS[obstacle].toLowerCase()}.` : '';
  return {
    ...{ payment_id, transaction_id, gateway, amount, outcome, state, received_at, cause, part_owed },
    order_code: order?.code ?? payment_id,
    left: state === 'REFUNDED' ? 0 : leftOf(charge, order),
    refund: isUnderWay ? 'under_way' : hasFailed ? 'failed' : null,
    advice: isOpen ? hindrance || ((cause && ADVICE[cause]) ?? '') : '',
    can_deliver: isOpen && !obstacle,
    can_refund:
      (state === 'REVIEW' || state === 'PAID') && !isUnderWay && refundRoute(charge, context) !== undefined,
  };
}

const review = read(listReview, async (page, call) => {
  const query = awaitingStaff(call.db).selectAll().orderBy('received_at').orderBy('transaction_id');
  const { rows, hasMore } = await pageOf(query, page);
  const items = [];
  for (const charge of rows) items.push(await describeCharge(charge, call));
  return { items, has_more: hasMore };
});

interface Typed {
  payment_id: string;
  transaction_id: string;
  reason: string;
  restock?: boolean;
}

const keyOf = ({ payment_id, transaction_id }: Typed): ChargeKey => ({
  order_id: payment_id,
  transaction_id,
});

const decisionOf = ({ reason, restock }: Typed, { staff }: StaffCall, isMade = false): Decision => ({
  ...{ by: staff.name, reason: filledIn(reason, 'lý do'), isMade },
  goods: restock ? 'restocked' : 'written_off',
});

const codeOf = async (call: StaffCall, id: string) => (await findOrder(call, id))?.code ?? id;

async function entryFor(call: StaffCall, { order_id, transaction_id, gateway, amount, reason }: Refund) {
  return {
    action: gateway === 'cash' || gateway === 'elsewhere' ? 'refund recorded' : 'refunded',
    order_code: await codeOf(call, order_id),
    detail: `${formatMoney(amount)} · ${transaction_id} · ${reason}`,
  } as const;
}

/** Delivery clears the cause from the order, so the trail keeps it. */
const deliver = act(calls.deliverCharge, async (typed, call) => {
  const { reason } = decisionOf(typed, call);
  const { charge, order } = await deliverHeld(call, keyOf(typed));
  const cause = calls.CAUSE_LABELS[causeOfCharge(charge, order) ?? 'undeliverable'];
  const detail = [formatMoney(charge.amount), charge.transaction_id, cause, reason].join(' · ');
  return { action: 'delivered', order_code: order.code, detail };
});

const refund = (entry: typeof calls.refundCharge, isMade: boolean) =>
  act(entry, async (typed, call) => {
    const [key, decision] = [keyOf(typed), decisionOf(typed, call, isMade)];
    const { part } = typed;
    return entryFor(
      call,
      await (part === undefined
        ? refundCharge(call, key, decision)
        : refundOwedPart(call, key, decision, part)),
    );
  });

const part = act(calls.refundPart, async (typed, call) =>
  entryFor(call, await refundPart(call, keyOf(typed), decisionOf(typed, call, typed.made), typed)),
);

export const chargeHandlers = [
  review,
  deliver,
  refund(calls.refundCharge, false),
  refund(calls.recordRefund, true),
  part,
];
