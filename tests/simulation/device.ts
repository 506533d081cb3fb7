// The pages' real state function, with a runner whose every wait is a step that the walk can take or put off.
import { ORDER_TYPE } from '../../src/contract/subscription-orders';
import { isWorthKeeping } from '../../src/payment/open-order';
import { initialState } from '../../src/payment/state';
import { step } from '../../src/payment/step';
import { inspectSubscription } from '../../src/payment/subscription-rules';
import { verdictOf } from '../../src/payment/verdict';
import { checkCalledOff, checkConsent, checkScreen, noteAnswer, noteYes } from './promises';
import * as server from './server';
import { CHOICES } from './world';

const FAULT = new Error('fault');
const REFUSAL = new Error('refusal');

const orderWith = (world, id) => world.orders[id.slice(1) - 1];

function perform(world, device, effect, orderOfEvent) {
  const { tap } = device;
  if (effect.type === 'set-timer') device.timerSet = true;
  else if (effect.type === 'ask') device.question = effect;
  else if (effect.type === 'finish') tap.error = effect.error;
  else if (effect.type === 'called-off') checkCalledOff(world, device, orderOfEvent);
  else if (effect.type === 'open-host') {
    const order = orderWith(world, effect.payload.trans_id);
    checkConsent(world, device, order);
    device.call = { id: ++world.serial, key: effect.key, standing: 'pending' };
    const warnedOf = tap.yes.findLast(({ question }) => question.kind === 'lost-time')?.question.expiry;
    device.sheet = {
      id: device.call.id,
      order,
      since: world.now,
      warnedOf,
      attempt: undefined,
      calledOff: false,
      ended: false,
      excused: false,
      seenPaid: false,
    };
  } else if (effect.type !== 'paid') {
    if (effect.type === 'place' && tap.request.cash) checkConsent(world, device);
    device.requests.push({ effect, tap, answer: undefined, present: undefined, history: undefined });
  }
}

export function dispatch(world, device, event) {
  const before = device.state;
  const { state, effects } = step(before, event, world.now);
  device.state = state;
  for (const effect of effects)
    perform(world, device, effect, event.id ?? before.orders.find(({ key }) => key === before.flow.key)?.id);
  checkScreen(world, device);
}

export function forgetOldOrders(world, device) {
  device.state = {
    ...device.state,
    orders: device.state.orders.filter((order) => isWorthKeeping(order, world.now)),
  };
}

export function openForm(world, device, asNewAccount = false) {
  const shown = asNewAccount ? undefined : server.checkContract(world, device.customer);
  device.form = { shown, cart: world.cart, priceRises: world.priceRises };
}

export function confirm(world, device, choice) {
  const { shown, cart, priceRises } = device.form;
  const price = server.priceOf(priceRises, choice);
  const kind = !shown ? 'new' : shown.SubServiceId === CHOICES[choice].package_id ? 'renewal' : 'change';
  const cash = world.isShop && choice === 2;
  const request = { choice, cart, price, order_type: ORDER_TYPE[kind], cash, revision: undefined };
  const purchase = {
    intent: `${choice} ${cart} ${kind} ${price} `,
    summary: choice,
    price,
    withoutHost: cash,
  };
  device.tap = { request, shown, purchase, since: world.tick, yes: [], error: undefined };
  dispatch(world, device, { type: 'confirm', purchase, retry: false });
}

export function retry(world, device) {
  const { tap } = device;
  if (tap?.error !== FAULT) return false;
  device.tap = { ...tap, request: { ...tap.request }, since: world.tick, error: undefined };
  dispatch(world, device, { type: 'confirm', purchase: tap.purchase, retry: true });
}

export function answerQuestion(world, device, yes) {
  const { round, question } = device.question;
  device.question = undefined;
  if (yes && round === device.state.round) noteYes(world, device, question);
  dispatch(world, device, { type: 'answered', round, yes });
}

/** A renewal's two reads are served one at a time, in either order. Undefined until both are. */
function inspect(world, device, request, n) {
  const { effect, tap } = request;
  const refusal = { type: 'failed', round: effect.round, error: REFUSAL };
  let inspection = { questions: [], basis: '' };
  if (tap.shown) {
    if (request.history || (!request.present && n % 2))
      request.present = server.checkContract(world, device.customer);
    else request.history = server.historyOf(world, device.customer);
    const { present, history } = request;
    if (!present || !history) return undefined;
    const followed = device.state.orders.map(({ code }) => code);
    const packageId = CHOICES[tap.request.choice].package_id;
    inspection = inspectSubscription({
      shown: tap.shown,
      present,
      packageId,
      contractNo: '',
      history,
      followed,
      now: world.now,
    });
    tap.request.revision = present.Revision;
  } else if (effect.reopening && !world.isShop && server.phoneIsTaken(world)) return refusal;
  return inspection
    ? { type: 'inspected', round: effect.round, inspection, newKey: `K${++world.serial}` }
    : refusal;
}

/** The server acts on a request. With `odd`, an operator's API answers a word of its own for how an order stands. */
export function serve(world, device, request, n, odd = false) {
  const { effect, tap } = request;
  const { round, key } = effect;
  // A refused token costs the request a turn: it is renewed, and the request goes out again.
  if (device.tokenExpired) device.tokenExpired = false;
  else if (effect.type === 'inspect') request.answer = inspect(world, device, request, n);
  else if (effect.type === 'check') {
    const order = orderWith(world, effect.id);
    const { payment_status, state } = server.standingOf(world, order);
    const abandoned = server.wasAbandoned(world, order, state);
    const verdict = verdictOf(odd ? 'COMPLETED' : payment_status, state);
    request.answer = {
      type: 'checked',
      round,
      key,
      id: effect.id,
      standing: { verdict, code: effect.id, email: '', abandoned },
    };
  } else {
    const order = server.place(world, device.customer, tap.request, key);
    const payload = order && {
      trans_id: order.id,
      total_amount: order.amount,
      order_id: world.setup.host === 'host with ids' ? order.id : '',
    };
    request.answer = order
      ? { type: 'placed', round, key, id: order.id, payload }
      : { type: 'failed', round, error: REFUSAL, refusedKey: key };
  }
}

const takeOff = (device, request) => device.requests.splice(device.requests.indexOf(request), 1);

export function answer(world, device, request, n, odd = false) {
  while (!request.answer) serve(world, device, request, n, odd);
  takeOff(device, request);
  if (request.answer.standing)
    noteAnswer(world, device, orderWith(world, request.effect.id), request.answer.standing);
  dispatch(world, device, request.answer);
}

function abandon(world, device, { effect, tap, answer }) {
  if (effect.type === 'place' && !answer)
    world.strays.push([device.customer, { ...tap.request }, effect.key]);
}

export function lose(world, device, request) {
  const { type, round, key } = request.effect;
  takeOff(device, request);
  abandon(world, device, request);
  dispatch(world, device, { type: type === 'check' ? 'checked' : 'failed', round, key, error: FAULT });
}

/** Only the ledger outlives it, and the host's own payment screen. */
export function reload(world, device) {
  for (const request of device.requests) abandon(world, device, request);
  Object.assign(device, { requests: [], tap: undefined, question: undefined, timerSet: false });
  device.call = { id: 0, key: '', standing: 'none' };
  device.state = { ...initialState(), orders: device.state.orders };
  openForm(world, device);
  dispatch(world, device, { type: 'opened' });
}
