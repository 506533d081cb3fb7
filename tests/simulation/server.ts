// The server's real rules over rows in memory. Each function is one transaction.
import {
  activationFor,
  hasTimeLeft,
  isAsShown,
  revisionOf,
} from '../../server/sellers/subscription/lifecycle';
import { attemptAfter, ATTEMPT_LIFE_MS, mayTryAgain, refundStep } from '../../server/orders/gateway-rules';
import * as rules from '../../server/orders/order-rules';
import { ORDER_TYPE } from '../../src/contract/subscription-orders';
import { addMonths, formatDateTime } from '../../src/contract/rules/dates';
import { CHOICES, demand, HOUR } from './world';

export const PHONE = '0900000001';

const dates = new Map();
/** Formatting dates afresh would take a fifth of a run. */
function dateText(time) {
  const minute = Math.floor(time / 60_000);
  if (!dates.has(minute)) dates.set(minute, formatDateTime(time));
  return dates.get(minute);
}

const isPlain = (world) => world.setup.api === 'plain';
const sameSubject = (world, cart) => world.orders.filter((order) => order.cart === cart);

export const priceOf = (priceRises, choice) => 100 * (choice + 1) + priceRises;
export const phoneIsTaken = ({ subscription, now }) =>
  subscription !== undefined && hasTimeLeft(subscription, now);

export function checkContract(world, customer) {
  const held = world.subscription;
  if (held?.customer_id !== customer) return undefined;
  const Revision = isPlain(world) ? undefined : revisionOf(held);
  return { PhoneNumber: PHONE, SubServiceId: held.package_id, ToDate: dateText(held.expires_at), Revision };
}

export function standingOf(world, order) {
  if (isPlain(world)) return { payment_status: rules.PAYMENT_STATUS[order.state], state: undefined };
  const state = rules.stateOf(order, world.now);
  return { payment_status: rules.PAYMENT_STATUS[state], state };
}

export const wasAbandoned = (world, order, state) =>
  (state === 'OPEN' || state === 'EXPIRED') && world.attempts.some((attempt) => attempt.order === order);

export const historyOf = (world, customer) =>
  world.orders
    .filter((order) => order.customer_id === customer)
    .map((order) => {
      const { payment_status: paymentStatus, state } = standingOf(world, order);
      const paidAt = order.paidAt && !isPlain(world) ? dateText(order.paidAt) : undefined;
      return {
        orderCode: order.id,
        phone: PHONE,
        dateTime: dateText(order.created_at),
        paymentStatus,
        state,
        paidAt,
      };
    })
    .reverse();

/** False where the seller cannot deliver it. */
function deliver(world, order, charge) {
  const { subscription: holder, now, lastDelivery } = world;
  if (world.isShop) {
    if (order.cart !== world.cart) return false;
    world.cart++;
  } else {
    const { package_id, months } = CHOICES[order.choice];
    const { customer_id, order_type } = order;
    const mayForfeit = order_type === ORDER_TYPE.change;
    const activation = activationFor({ customer_id, package_id, mayForfeit }, holder, now);
    if (activation === 'wait') return false;
    if (activation === 'start' && phoneIsTaken(world) && !isPlain(world))
      demand(
        charge.warnedOf === dateText(holder.expires_at),
        'paid time is lost only after a warning that names it',
      );
    world.subscription =
      activation === 'extend'
        ? { ...holder, expires_at: addMonths(holder.expires_at, months) }
        : {
            id: ++world.serial,
            customer_id,
            package_id,
            expires_at: addMonths(now, months),
            contract_status: 'active',
          };
  }
  if (!isPlain(world)) {
    demand(!(lastDelivery?.tick > order.tick), 'of two orders that were open together, one is delivered');
    for (const other of rules.overtakenAmong(sameSubject(world, order.cart)))
      if (other !== order) other.closed = 'overtaken';
  }
  order.deliveries++;
  world.lastDelivery = { tick: world.tick, time: now, order };
  return true;
}

function isSellable(world, { choice, cart, price, order_type, revision }) {
  if (world.isShop) return cart === world.cart && price === priceOf(world.priceRises, choice);
  if (order_type === ORDER_TYPE.new) return !phoneIsTaken(world);
  return isAsShown({ order_type, package_id: CHOICES[choice].package_id, revision }, world.subscription);
}

/** The order, or undefined for a refusal. */
export function place(world, customer_id, request, key) {
  if (world.keys.has(key)) return world.keys.get(key);
  if (!isSellable(world, request)) return undefined;
  const { choice, cart, order_type, cash } = request;
  const { now, tick } = world;
  const amount = priceOf(world.priceRises, choice);
  const terms = `${choice} ${order_type} ${amount}`;
  const earlier = isPlain(world) ? [] : sameSubject(world, cart);
  const { same, replaced } = rules.placing({ customer_id, terms }, earlier, now);
  for (const other of replaced) other.closed = 'replaced';
  const order = same ?? {
    id: `O${world.orders.length + 1}`,
    customer_id,
    terms,
    amount,
    choice,
    cart,
    order_type,
    cash,
    tick,
    state: 'OPEN',
    closed: null,
    created_at: now,
    paidAt: 0,
    deliveries: 0,
    declinedOn: [],
  };
  if (!same) world.orders.push(order);
  if (cash && deliver(world, order)) Object.assign(order, { state: 'PAID', paidAt: now });
  if (!world.setup.goods.endsWith('ignored')) world.keys.set(key, order);
  return order;
}

export function cancel(order) {
  if (rules.isCancellable(order)) order.closed = 'cancelled';
}

function moveCharge(charge, transition) {
  const state = rules.after(charge.state, transition);
  demand(state, `a charge in ${charge.state} is never ${transition}`);
  charge.state = state;
  if (charge.isOwn) charge.order.state = state;
}

export function receive(world, charge) {
  if (charge.state) return;
  const { order } = charge;
  const verdict = rules.verdictOn(order, order.amount);
  const delivered = verdict === 'delivered' && deliver(world, order, charge);
  charge.isOwn = verdict === 'delivered' || verdict === 'review';
  charge.delivered = delivered;
  charge.state = delivered || isPlain(world) ? 'PAID' : 'REVIEW';
  if (charge.isOwn) Object.assign(order, { state: charge.state, paidAt: world.now });
  if (delivered || !charge.attempt) return;
  moveCharge(charge, 'refunding');
  charge.refund = 'due';
}

export function receiveNothing(world, order, how) {
  const underWay = world.attempts.filter((attempt) => attempt.order === order && attempt.state === 'pending');
  order.state = rules.afterNoMoney(order.state, how, underWay.length);
}

/** Acts on what the gateway says of an attempt, in a notice or when asked. */
export function takeReport(world, attempt, finding) {
  const state = attemptAfter(finding, attempt.expires_at, world.now);
  if (state === 'paid') {
    attempt.state = state;
    receive(world, attempt.charge);
  } else if (state !== 'pending' && attempt.state === 'pending') {
    attempt.state = state;
    receiveNothing(world, attempt.order, state);
  }
}

/** The attempt, or undefined where the server starts none. */
export function startAttempt(world, order) {
  const underWay = world.attempts.filter(
    ({ state, expires_at, order: other }) =>
      state === 'pending' &&
      expires_at > world.now - HOUR &&
      other.state === 'PROCESSING' &&
      other.cart === order.cart &&
      other.customer_id === order.customer_id,
  );
  for (const attempt of underWay) takeReport(world, attempt, attempt.finding);
  if (!rules.isPayable(order, world.now) || !mayTryAgain(underWay.map(({ finding }) => finding)))
    return undefined;
  order.state = rules.after(order.state, 'started');
  const attempt = {
    order,
    state: 'pending',
    finding: 'waiting',
    expires_at: world.now + ATTEMPT_LIFE_MS,
    charge: undefined,
    sheet: undefined,
  };
  world.attempts.push(attempt);
  return attempt;
}

/** One turn of the worker. The gateway returns the money as often as it is told to. */
export function workOnRefund(charge, fate) {
  const step = refundStep(charge.refund);
  charge.refund = 'sent';
  if (fate === 'call is lost') return;
  const refused = step === 'send' && fate === 'gateway refuses';
  if (step === 'send' && !refused) charge.returns++;
  if (fate === 'server dies') return;
  const next = refundStep('sent', refused ? 'refused' : charge.returns ? 'done' : 'none');
  if (next === 'send') charge.refund = 'due';
  if (next !== 'done' && next !== 'refused') return;
  charge.refund = undefined;
  moveCharge(charge, next === 'done' ? 'refunded' : 'held');
}
