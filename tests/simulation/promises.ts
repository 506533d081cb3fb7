// What must hold on the phones after every step. It is judged by what really happened, never by the pages' ledger.
import { outcomeOf } from '../../src/checkout/outcomes';
import { isConfirming } from '../../src/payment/state';
import { hasMoney, verdictOf } from '../../src/payment/verdict';
import { isDelivered } from './books';
import { DAY, demand, HOUR, MINUTE } from './world';

export const chargesOn = (world, device) => world.charges.filter((charge) => charge.device === device);

/** A device's charges, and the payment screen that may yet become one. */
const paymentsOn = (world, device) => [...chargesOn(world, device), ...(device.sheet ? [device.sheet] : [])];

/**
 * Whether a charge's own device has cause to think that it may exist. It has none where its host called the payment
 * off or it has shown the result, and none an hour after a silence.
 */
export const isSuspected = (world, charge) =>
  !charge.seenPaid &&
  !charge.excused &&
  (charge.reported || (!charge.calledOff && world.now - charge.since < HOUR));

export function noteHostResult(world, device, { call, paid }, { isNamed, isWaiting, answersCall }) {
  for (const payment of paymentsOn(world, device)) {
    const isMeant = isNamed ? call.order === payment.order : payment.call === device.call;
    // A repeated "no" passes for the latest payment's, unless a call that it does not answer is waiting.
    if (!paid) payment.calledOff ||= (answersCall || !isWaiting) && (isMeant || (!isNamed && !device.call));
    else if (payment !== device.sheet) payment.reported ||= isMeant && (isNamed || answersCall);
  }
}

export function noteAnswer(world, { device, body, name, label }, detail) {
  const order = world.orders.find(
    ({ id }) => id === (body.data?.order_id_payment ?? (detail?.order_id || detail?.trans_id)),
  );
  if (name.startsWith('create') && order) order.label = label;
  else if (name.startsWith('create')) device.keys.clear();
  device.about = order;
  if (name !== 'get_order_code' || !detail?.payment_status) return;
  const verdict = verdictOf(detail.payment_status, detail.state);
  if (verdict !== 'PENDING') device.keys.clear();
  if (verdict !== 'FAILED' && verdict !== 'EXPIRED') return;
  for (const payment of paymentsOn(world, device).filter((it) => it.order === order)) {
    payment.ended = true;
    // Another device's refusal of the same order cannot be told from this one's.
    if (verdict === 'FAILED' && order.declinedOn.some((other) => other !== device)) payment.excused = true;
  }
}

export function noteYes(world, device, question) {
  device.tap.yes.push({ ...question, tick: world.tick });
  device.tap.since = world.tick;
  if (question.kind !== 'no-result') return;
  for (const charge of chargesOn(world, device)) charge.reported &&= world.now - charge.since < HOUR;
}

/** A plain API relies on the page to ask for no second order while an equal one is open. */
export function checkOrderRequest(world, request) {
  const { device, body, key, name } = request;
  request.label = device.tap.label;
  if (name.endsWith('cash')) checkConsent(world, device);
  if (!world.isPlain) return;
  const terms = JSON.stringify([body, device.tap.price]);
  const last = device.keys.get(terms);
  if (last?.key === key) return;
  const isOpen = world.now - last?.at < HOUR && !(world.lastDelivery?.tick >= last.since);
  demand(world, !isOpen, 'an equal request reopens its order');
  device.keys.set(terms, { key, at: world.now, since: device.tap.since });
}

/** A host's screen is open on an unpaid order for the same goods, and nobody has told the server otherwise. */
const isPaying = (world, sheet, { subject }) =>
  !world.isPlain &&
  sheet?.order.subject === subject &&
  sheet.order.state === 'OPEN' &&
  (sheet.order.reason ?? 'replaced') === 'replaced' &&
  !sheet.calledOff &&
  !world.attempts.some(({ sheet: { order } }) => order === sheet.order) &&
  !sheet.starting &&
  world.now - sheet.tappedAt < HOUR;

/** Runs at the moment that a payment opens for `order`, or a cash order goes out. */
export function checkConsent(world, device, order?) {
  const { tap } = device;
  const agreedSince = (kind, tick) => tap.yes.some((yes) => yes.kind === kind && yes.tick > tick);
  for (const { tick } of chargesOn(world, device).filter((charge) => isSuspected(world, charge)))
    demand(world, agreedSince('no-result', tick), 'a payment with no result is asked about before another');
  if (!order) return;
  const isAsked = ({ tap: { yes } }) =>
    yes.some(({ kind }) => kind === 'paying-elsewhere' || kind === 'no-result');
  for (const other of world.devices.filter((it) => it !== device && isPaying(world, it.sheet, order)))
    demand(world, isAsked(device) || other.sheet.wasAsked, 'a payment on another device is asked about');
  tap.wasAsked = isAsked(device);
  demand(world, order.total === tap.price || agreedSince('new-price', -1), 'another price is asked about');
  const last = world.lastDelivery;
  if (!last || last.tick > tap.since || !isDelivered(last.order)) return;
  if (world.isShop)
    return demand(
      world,
      order.subject !== last.order.subject,
      'a cart that was bought is not paid for again',
    );
  demand(world, tap.shown, 'a phone that has a package is not bought for again');
  // An operator's history says only when an order was made, and to the minute.
  const paidAt = world.isPlain ? last.order.created_at : last.order.settled_at;
  if (world.now - paidAt < DAY - MINUTE && last.order.customer_id === device.customer.customerId)
    demand(world, agreedSince('just-paid', last.tick), 'a payment within a day of the last is asked about');
}

export function checkCalledOff(world, device) {
  const isOwed = (charge) => charge.order === device.about && isSuspected(world, charge);
  demand(world, !chargesOn(world, device).some(isOwed), 'an order that may be paid is not called unpaid');
}

function checkResult(world, device, result) {
  const { id, key, summary } = result.order;
  const verdict = outcomeOf(result);
  const order = world.orders.find((it) => it.id === id);
  const isPaid = world.charges.some((charge) => charge.order === order && charge.row);
  // Of another device's order, the page shows only what the server says.
  demand(
    world,
    key === id || order.label === (summary.order_id ?? summary.email),
    'a result shows its own order',
  );
  if (verdict === 'PAID')
    demand(
      world,
      order.deliveries || (world.isPlain && isPaid),
      'success is shown only for a delivered order',
    );
  else if (hasMoney(verdict))
    demand(
      world,
      isPaid && (!isDelivered(order) || order.byStaff),
      'review and refund are shown only for money that bought nothing',
    );
  else if (verdict === 'FAILED')
    demand(world, order.declinedOn.length, 'failure is shown only for a declined order');
  else if (verdict === 'CANCELLED') demand(world, order.isCancelled, 'only a cancelled order is called so');
  else demand(world, verdict === 'EXPIRED' && !world.isPlain, 'a status that is not known is no result');
  for (const payment of paymentsOn(world, device).filter((it) => it.order === order)) {
    demand(
      world,
      hasMoney(verdict) || !payment.seenPaid,
      'an order that was shown as paid is not shown as unpaid',
    );
    payment.seenPaid ||= hasMoney(verdict);
    // The customer has been told that it came to nothing, which leaves the hour's doubt of a silence.
    payment.reported &&= hasMoney(verdict);
  }
}

export function checkScreen(world, device) {
  const { runner, requests, question, page } = device;
  const { flow, results, timerSet } = runner.state.value;
  if (results.length) checkResult(world, device, results[0]);
  if (isConfirming(flow))
    demand(world, question || requests.length, 'Confirm is locked only while something is awaited');
  else if (flow.phase !== 'idle' && flow.phase !== 'at-host' && flow.phase !== 'waiting')
    demand(
      world,
      requests.length || (timerSet && page.timers.length),
      'a sheet that says "checking" is checking',
    );
  if (chargesOn(world, device).some((charge) => !charge.ended && isSuspected(world, charge)))
    demand(world, !runner.isAtRest(), 'while a payment has no result, the screen says so');
}
