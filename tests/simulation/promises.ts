// What must hold after every step. It is judged by what really happened, never by the pages' ledger.
import { isAtRest, isConfirming } from '../../src/payment/state';
import { hasMoney } from '../../src/payment/verdict';
import { DAY, demand, HOUR, MINUTE } from './world';

const chargesOn = (world, device, order) =>
  world.charges.filter((it) => it.device === device && it.order === order);

/**
 * Whether a charge's own device has cause to think that it may exist. It has none where its host called the payment
 * off or it has shown the result, and none an hour after a silence.
 */
export const isSuspected = (world, charge) =>
  !charge.seenPaid &&
  !charge.excused &&
  (charge.reported || (!charge.calledOff && world.now - charge.since < HOUR));

export function noteHostResult(world, device, result, answersCall, named) {
  const { call, sheet } = device;
  // A repeated "no" passes for the latest payment's, unless a call that it does not answer is waiting.
  const isHeard = !result.paid && (answersCall || call.standing !== 'pending');
  const callsOff = (id, order) => isHeard && (named ? result.order === order : call.id === id || !call.id);
  if (sheet) sheet.calledOff ||= callsOff(sheet.id, sheet.order);
  for (const charge of world.charges) {
    if (charge.device !== device) continue;
    charge.calledOff ||= callsOff(charge.id, charge.order);
    charge.reported ||=
      result.paid && (named ? result.order === charge.order : answersCall && call.id === charge.id);
  }
}

export function noteAnswer(world, device, order, { verdict }) {
  if (verdict !== 'FAILED' && verdict !== 'EXPIRED') return;
  const sheets = device.sheet?.order === order ? [device.sheet] : [];
  for (const charge of [...sheets, ...chargesOn(world, device, order)]) {
    charge.ended = true;
    // Another device's refusal of the same order cannot be told from this one's.
    if (verdict === 'FAILED' && order.declinedOn.some((other) => other !== device)) charge.excused = true;
  }
}

export function noteYes(world, device, question) {
  device.tap.yes.push({ question, tick: world.tick });
  device.tap.since = world.tick;
  if (question.kind !== 'no-result') return;
  for (const charge of world.charges)
    if (charge.device === device && charge.reported && world.now - charge.since >= HOUR)
      charge.reported = false;
}

/** At the moment that a payment opens for `order`, or a cash order goes out. */
export function checkConsent(world, device, order?) {
  const { tap } = device;
  const agreedSince = (kind, tick) => tap.yes.some((yes) => yes.question.kind === kind && yes.tick > tick);
  for (const charge of world.charges) {
    if (charge.device === device && isSuspected(world, charge))
      demand(agreedSince('no-result', charge.tick), 'a payment with no result is asked about before another');
  }
  if (!order) return;
  demand(order.amount === tap.request.price || agreedSince('new-price', -1), 'another price is asked about');
  const last = world.lastDelivery;
  if (!last || last.tick > tap.since) return;
  if (world.isShop) return demand(order.cart === world.cart, 'a cart that was bought is not paid for again');
  demand(tap.shown, 'a phone that has a package is not bought for again');
  // An operator's history says only when an order was made, and to the minute.
  const paidAt = world.setup.api === 'plain' ? last.order.created_at : last.time;
  if (world.now - paidAt < DAY - MINUTE)
    demand(agreedSince('just-paid', last.tick), 'a payment within a day of the last is asked about');
}

export function checkCalledOff(world, device, id) {
  const isOwed = (charge) => charge.device === device && charge.order.id === id && isSuspected(world, charge);
  demand(!world.charges.some(isOwed), 'an order that may be paid is not called unpaid');
}

function checkResult(world, device, { verdict, order: { id, summary } }) {
  const order = world.orders.find((it) => it.id === id);
  demand(order.choice === summary, 'a result shows its own order');
  if (verdict === 'PAID')
    demand(
      order.deliveries || (world.setup.api === 'plain' && order.paidAt),
      'success is shown only for a delivered order',
    );
  else if (hasMoney(verdict))
    demand(
      order.paidAt && !order.deliveries,
      'review and refund are shown only for money that bought nothing',
    );
  else if (verdict === 'FAILED')
    demand(order.declinedOn.length, 'failure is shown only for a declined payment');
  else
    demand(verdict === 'EXPIRED' && world.setup.api !== 'plain', 'a status that is not known is no result');
  if (device.sheet?.order === order) device.sheet.seenPaid ||= hasMoney(verdict);
  for (const charge of chargesOn(world, device, order)) {
    demand(hasMoney(verdict) || !charge.seenPaid, 'an order that was shown as paid is not shown as unpaid');
    charge.seenPaid ||= hasMoney(verdict);
    // The customer has been told that it came to nothing, which leaves the hour's doubt of a silence.
    charge.reported &&= hasMoney(verdict);
  }
}

export function checkScreen(world, device) {
  const { state, requests, question } = device;
  const { flow, round, results } = state;
  if (results.length) checkResult(world, device, results[0]);
  const isWaiting = question?.round === round || requests.some(({ effect }) => effect.round === round);
  if (isConfirming(flow)) demand(isWaiting, 'Confirm is locked only while something is awaited');
  else if (flow.phase !== 'idle' && flow.phase !== 'at-host' && flow.phase !== 'waiting')
    demand(isWaiting || (state.timerSet && device.timerSet), 'a sheet that says "checking" is checking');
  for (const charge of world.charges) {
    if (charge.device === device && !charge.ended && isSuspected(world, charge))
      demand(!isAtRest(state, world.now), 'while a payment has no result, the screen says so');
  }
}

export function checkMoney(world, isOver = false) {
  if (world.setup.api === 'plain') return;
  for (const { state, delivered, returns, order } of world.charges) {
    demand(order.deliveries <= 1, 'an order is delivered once');
    demand(Number(delivered) + returns <= 1, 'a charge is delivered or returned, once');
    demand(delivered === (state === 'PAID'), 'a charge that was not delivered is held for return');
    demand(state !== 'REFUNDED' || returns, 'a charge is called refunded only once it is');
    if (isOver)
      demand(delivered || (returns ? state === 'REFUNDED' : state === 'REVIEW'), 'no charge is left behind');
  }
}
