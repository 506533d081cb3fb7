// What staff can do with an order's money. Each joins the caller's transaction, takes its locks, and refuses a repeat.
import { formatMoney } from '../../src/contract/rules/money';
import { amountOf, byAmount, byUnits, without, type Portion } from '../../src/contract/rules/portions';
import { CAUSE_LABELS, LEAST_PART } from '../../src/contract/staff-orders';
import type { Charge, Order, Refund } from '../platform/database/schema/orders';
import { refusal } from '../platform/http/answers';
import { inTransaction, type Context } from '../platform/services';
import {
  chargesOf,
  findCharge,
  isOwn,
  moveCharge,
  openPartRefund,
  openRefund,
  refundRoute,
  refundsOf,
  type ChargeKey,
  type RefundRequest,
} from './charges';
import { deliver, takeBack, takeBackPart } from './delivery';
import { after } from './order-rules';
import { lockOrder } from './orders';
import { portionsLeft } from './portions';
import { closeRefund } from './refunds';
import type { Undoing } from './seller';

export interface Decision {
  /** The staff account's name. */
  by: string;
  reason: string;
  goods?: Undoing['goods'];
  /** Staff have already returned the money some other way. */
  isMade?: boolean;
}

const ALREADY = {
  PAID: 'Đơn hàng của khoản tiền này đã được giao.',
  REVIEW: 'Khoản tiền này đang chờ xử lý.',
  REFUNDING: 'Khoản tiền này đang được hoàn qua cổng thanh toán.',
  REFUNDED: 'Khoản tiền này đã được hoàn.',
};

const CHANGED = 'Số tiền của đơn hàng này vừa thay đổi. Hãy đóng hộp thoại và xem lại.';

/** One refund at a time, since VNPay reports only the latest refund of a payment. */
async function refuseWhileRefunding(context: Context, charge: Charge) {
  if (await refundsOf(context, charge).where('state', 'in', ['due', 'sent']).executeTakeFirst())
    throw refusal('Một phần của khoản tiền này đang được hoàn. Hãy chờ việc đó kết thúc.');
}

function withCharge<Result>(
  outside: Context,
  key: ChargeKey,
  transition: 'delivered' | 'refunding',
  act: (context: Context, order: Order | undefined, charge: Charge) => Promise<Result>,
): Promise<Result> {
  return inTransaction(outside, async (context) => {
    const order = await lockOrder(context, key.order_id);
    const charge = await findCharge(context, key);
    if (!charge) throw refusal('Không tìm thấy khoản tiền này.');
    if (!after(charge.state, transition)) throw refusal(ALREADY[charge.state]);
    await refuseWhileRefunding(context, charge);
    return act(context, order, charge);
  });
}

/**
 * Staff can deliver only against the charge that paid for the order, and not if the customer cancelled the order or it
 * was delivered and then taken back.
 */
export const isDeliverable = (charge: Charge, order: Order) =>
  charge.state === 'REVIEW' && isOwn(charge) && charge.delivered_at === null && order.reason !== 'cancelled';

export const deliverHeld = (outside: Context, key: ChargeKey) =>
  withCharge(outside, key, 'delivered', async (context, order, charge) => {
    if (!order || !isDeliverable(charge, order)) throw refusal('Khoản tiền này chỉ có thể hoàn lại.');
    const obstacle = await deliver(context, order, true);
    if (obstacle) throw refusal(`Không thể giao đơn hàng này. ${CAUSE_LABELS[obstacle]}. Hãy hoàn tiền.`);
    await moveCharge(context, order, charge, 'delivered');
    return { charge, order };
  });

/** Opens a refund for the worker to send, or one that is complete at once if it `isMade`. */
async function send(
  context: Context,
  charge: Charge,
  { by, reason, isMade }: Decision,
  open: (request: RefundRequest) => Promise<Refund>,
): Promise<Refund> {
  const gateway = !isMade ? refundRoute(charge, context) : charge.gateway === 'cash' ? 'cash' : 'elsewhere';
  if (!gateway)
    throw refusal(
      'Khoản tiền này không hoàn tự động được. Hãy hoàn tại nơi đã thu, rồi ghi nhận là đã hoàn.',
    );
  const refund = await open({ gateway, reason, ordered_by: by });
  if (isMade) await closeRefund(context, refund, 'done');
  return refund;
}

/** Returns all that is left of a charge. A delivered order is taken back at once. */
export const refundCharge = (outside: Context, key: ChargeKey, decision: Decision) =>
  withCharge(outside, key, 'refunding', (context, order, charge) =>
    send(context, charge, decision, (request) => openRefund(context, order, charge, request, decision.goods)),
  );

export const recordRefund = (outside: Context, key: ChargeKey, decision: Decision) =>
  refundCharge(outside, key, { ...decision, isMade: true });

interface Part {
  /** The amount that staff saw as left. A repeated call no longer matches it, and so refunds nothing more. */
  left: number;
  amount?: number;
  units?: Omit<Portion, 'amount'>[];
}

function portionsFor({ amount = 0, units }: Part, left: Portion[]): Portion[] {
  const portions = units ? byUnits(left, units) : byAmount(left, amount);
  if (!portions) throw refusal('Số lượng phải là số nguyên, không lớn hơn số còn lại của mỗi dòng.');
  if (units && !portions.length) throw refusal('Vui lòng nhập số lượng cần hoàn của ít nhất một dòng.');
  if (amountOf(portions) < LEAST_PART) throw refusal(`Số tiền hoàn ít nhất là ${formatMoney(LEAST_PART)}.`);
  if (amountOf(portions) < amountOf(left)) return portions;
  throw refusal(
    `Phần hoàn phải nhỏ hơn ${formatMoney(amountOf(left))} còn lại. Để hoàn hết, hãy hoàn tiền cả đơn.`,
  );
}

/** Takes back a part of a delivered order, by amount or by units of its lines, and returns its money. */
export const refundPart = (outside: Context, key: ChargeKey, decision: Decision, part: Part) =>
  withCharge(outside, key, 'refunding', async (context, order, charge) => {
    if (!order || charge.state !== 'PAID') throw refusal('Chỉ hoàn được một phần của đơn hàng đã giao.');
    const left = await portionsLeft(context, order, 'taken back');
    if (order.part_owed || amountOf(left) !== part.left) throw refusal(CHANGED);
    const portions = portionsFor(part, left);
    return send(context, charge, decision, async (request) => {
      const goods = decision.goods ?? 'written_off';
      await takeBackPart(context, order, { portions, rest: without(left, portions), goods });
      return openPartRefund(context, order, charge, request, portions);
    });
  });

/** Returns the `amount` of a part whose refund failed. Nothing more is taken back. */
export const refundOwedPart = (outside: Context, key: ChargeKey, decision: Decision, amount: number) =>
  withCharge(outside, key, 'refunding', async (context, order, charge) => {
    if (!amount || charge.state !== 'PAID' || order?.part_owed !== amount) throw refusal(CHANGED);
    const taken = await portionsLeft(context, order, 'taken back');
    const portions = without(await portionsLeft(context, order, 'refunded'), taken);
    return send(context, charge, decision, (request) =>
      openPartRefund(context, order, charge, request, portions),
    );
  });

/** The money that paid for an order which still stands. A cash order has none until it arrives. */
export const paidChargeOf = (context: Context, order: Order) =>
  chargesOf(context, order.id).where('state', '=', 'PAID').executeTakeFirst();

/**
 * Takes back a delivered order, read under `lockOrder`, whichever way it was paid. Its money is refunded where the
 * gateway can, is handed back if it was cash, and else waits in review until staff record its refund.
 */
export async function takeBackAndRefund(context: Context, order: Order, decision: Decision): Promise<void> {
  const charge = await paidChargeOf(context, order);
  if (charge?.gateway === 'cash') await recordRefund(context, charge, decision);
  else if (charge && refundRoute(charge, context)) await refundCharge(context, charge, decision);
  else {
    if (charge) await refuseWhileRefunding(context, charge);
    const undone = await takeBack(context, order, decision.goods);
    if (charge) await moveCharge(context, undone, charge, 'held');
  }
}
