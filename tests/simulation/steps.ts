// All that can happen next.
import { CALL_LIMIT_MS } from '../../server/orders/gateways/gateway';
import { TIMINGS } from '../../src/config/timings';
import { GATEWAYS } from '../../src/contract/gateways';
import { STAFF_API } from '../../src/contract/staff';
import { signInWith } from '../server/staff-steps';
import { begin, crash, post, serverIdle, setClock } from './backend';
import { readBooks, setPrice } from './books';
import * as page from './device';
import * as gateway from './gateway';
import * as host from './host';
import * as network from './network';
import { checkScreen } from './promises';
import { DAY, HOUR, MINUTE, pick } from './world';

const HOSTS = ['truthful', 'truthful', 'truthful', 'truthful', 'silent', 'silent', 'lying'];
const QUIRKS = [
  ...['', '', 'bank is late', 'bank is late', 'bank is late', 'bank is late', 'wrong amount', 'suspicious'],
  ...Object.keys(gateway.REFUND_QUIRKS),
];
const WAITS = [3000, 10_000, MINUTE, MINUTE, 25 * MINUTE, HOUR, DAY, 2 * DAY];
const STAFF_ACTIONS = ['deliver', 'refund', 'refund', 'record-refund'];

/** Ends every step: the server and the pages do what they can, and the promises are checked. */
export async function settle(world) {
  await serverIdle(world);
  gateway.waitingCalls(world);
  await readBooks(world);
  for (const device of world.devices) {
    await network.pageIdle(world, device);
    checkScreen(world, device);
  }
  world.tick++;
}

/** A page's timers stand still meanwhile, as in a hidden web view, and those that are due then run once. */
export async function passTime(world, ms) {
  const now = world.now + ms;
  const isLate = (call) => now - call.since >= CALL_LIMIT_MS;
  for (let call; (call = gateway.waitingCalls(world).find(isLate)); await serverIdle(world))
    gateway.loseCall(world, call);
  await readBooks(world);
  await setClock(world, now);
  world.isUnread ||= world.charges.length > 0;
  for (const device of world.devices) {
    // A host says what it has to say, and repeats it, within half an hour.
    const isFresh = ({ at }) => now - at < HOUR / 2;
    Object.assign(device, { results: device.results.filter(isFresh), sent: device.sent.filter(isFresh) });
    device.page.runTimers(({ at }) => at <= now);
  }
}

function staffDecide(world, [charge, action]) {
  begin(world, async () => {
    const { headers } = await signInWith(world.api, 'sample-sign-in', { role: 'finance' });
    const body = { payment_id: charge.order.id, transaction_id: String(charge.transaction), reason: 'Thử' };
    const { status } = await post(world.api, `${STAFF_API}/${action}`, body, headers);
    if (status === 1 && action === 'deliver') charge.order.byStaff = true;
    if (status === 1 && action === 'refund') charge.heldSince = world.now;
    if (status === 1 && action === 'record-refund') charge.returns++;
  });
}

const mayBeDue = ({ attempts, charges, now }) =>
  attempts.some(({ row }) => (row.due_at ?? Infinity) <= now) ||
  charges.some(({ row }) => row?.state === 'REFUNDING');

const openToStaff = (world) =>
  world.isPlain ? [] : world.charges.filter(({ row }) => row?.state === 'PAID' || row?.state === 'REVIEW');

/** On PostgreSQL these truly race. SQLite has one writer, and there they take turns so that the walk can be replayed. */
async function allAtOnce(world, n) {
  const requests = [...world.strays, ...world.devices.flatMap((device) => device.requests)];
  const decided = n % 5 === 0 ? openToStaff(world).slice(-1) : [];
  const starts = [
    ...[...world.notices, ...world.notices].map((notice) => () => gateway.sendNotice(world, notice)),
    ...requests.map((request) => () => network.serve(world, request)),
    ...gateway.waitingCalls(world).map((call) => () => gateway.answerCall(world, call)),
    ...decided.flatMap((charge) => STAFF_ACTIONS.map((action) => () => staffDecide(world, [charge, action]))),
  ];
  if (starts.length < 2) return false;
  if (mayBeDue(world)) starts.push(...[0, 1].map(() => () => gateway.runJobs(world)));
  for (let turn = 0; turn < starts.length; turn++) {
    await pick(starts, n + turn)();
    if (!world.isConcurrent) await serverIdle(world);
  }
}

export const STEPS = [];

/**
 * `options` lists what a step can act on just now, and it cannot happen while there is nothing. The seed picks one,
 * and `n` is a further number that the seed has chosen. A step may still answer false to say that it did not happen.
 */
const stepOf = (isOfPhone) => (name, weight, options, act) =>
  STEPS.push({ name, weight, options, act, isOfPhone });
const [phone, shared] = [stepOf(true), stepOf(false)];

const onlyIf = (can, options) => (can ? options : []);
/** The host's payment screen or a question covers the page. */
const onPage = (can, options?) => (world, device) =>
  onlyIf(!device.sheet && !device.question && can(device.runner), options?.(world) ?? [device]);
const isFree = ({ locked }) => !locked.value;
const isAtHost = ({ state }) => state.value.flow.phase === 'at-host';
const showsSheet = ({ locked, state }) => locked.value && !state.value.flow.purchase;
const always = (options?) => (_, device) => options ?? [device];
const ofPhone = (name) => (_, device) => device[name];
const ofWorld = (name) => (world) => world[name];
const sheet = (_, device) => onlyIf(device.sheet, [device.sheet]);
const choices = onPage(isFree, () => ['renewal', 'renewal', 'renewal', 'longer', 'change', 'change']);
const shopOrders = onPage(isFree, (world) => onlyIf(world.isShop, world.orders));
const answers = (_, { question }) => onlyIf(question, ['yes', 'yes', 'no']);
const uncovered = (_, device) => onlyIf(!device.sheet && !showsSheet(device.runner), [device]);
const plainChecks = ({ isPlain }, { requests }) =>
  requests.filter((it) => isPlain && it.name === 'get_order_code');
const unopened = ({ setup }, { sheet }) =>
  onlyIf(setup.api === 'gateway' && sheet && !sheet.starting, GATEWAYS);
const endings =
  (outcome, quirks = ['']) =>
  (_, { sheet }) =>
    onlyIf(sheet, HOSTS).flatMap((said) => quirks.map((quirk) => [outcome, said, quirk]));

phone('taps Confirm', 12, choices, page.confirm);
phone('taps retry', 4, onPage(isFree), page.retry);
phone('answers the question', 16, answers, page.answerQuestion);
phone('closes what shows', 7, onPage(showsSheet), (_, { runner }) => runner.dismiss());
phone('asks for the result', 1, onPage(showsSheet), (_, { runner }) => runner.checkNow());
phone('is back on the page', 4, onPage(isAtHost), (world, device) => {
  device.page.comeToFront();
  return passTime(world, TIMINGS.paymentReturn);
});
phone('leaves and opens the form again', 1, uncovered, page.leave);
phone('reloads', 1, always(), page.reload);
phone('cancels an order', 1, shopOrders, page.cancel);

phone('gets an answer', 40, ofPhone('requests'), (world, it) => network.answer(world, it));
phone('gets a status that it does not know', 1, plainChecks, (world, it) => network.answer(world, it, true));
phone('has a request served', 5, ofPhone('requests'), network.serve);
phone('loses a request or its answer', 3, ofPhone('requests'), network.lose);
phone('has its token expire', 1, ofPhone('requests'), network.expireToken);

phone('opens the gateway', 8, unopened, (world, name, { sheet }) => gateway.startAttempt(world, sheet, name));
phone('pays', 14, endings('pay', QUIRKS), host.endSheet);
phone('is declined', 3, endings('decline'), host.endSheet);
phone('cancels', 3, endings('cancel'), host.endSheet);
phone('walks away from the gateway', 2, endings(''), host.endSheet);
phone('pays in a second tab too', 3, sheet, host.payInSecondTab);
phone('hears from the host', 8, ofPhone('results'), host.sendResult);
phone('hears the host repeat itself', 1, ofPhone('sent'), host.sendResult);

// The plain webhook's sender tries until it is heard, so there a lost notice is a late one.
const losable = ({ notices }) => notices.filter(({ attempt }) => attempt);
const dueWork = (world) => onlyIf(mayBeDue(world) && world.tasks.length < 2, ['']);
const gateways = ({ attempts }) => onlyIf(attempts.length, GATEWAYS);
const suspicious = ({ attempts }) => attempts.filter((it) => it.isSuspicious);
const decisions = (world) => openToStaff(world).flatMap((charge) => STAFF_ACTIONS.map((it) => [charge, it]));

shared('a gateway page that was left open is paid', 1, host.pagesLeftOpen, host.payElsewhere);
shared('a notice arrives', 4, ofWorld('notices'), gateway.sendNotice);
shared('a notice is repeated', 1, ofWorld('told'), gateway.sendNotice);
shared('a notice is lost', 2, losable, gateway.loseNotice);
shared('the jobs run', 10, dueWork, gateway.runJobs);
shared('a gateway answers', 14, gateway.waitingCalls, gateway.answerCall);
shared('a gateway acts on a call', 14, gateway.waitingCalls, gateway.serveCall);
shared('a call to a gateway, or its answer, is lost', 8, gateway.waitingCalls, gateway.loseCall);
shared('a gateway goes down', 1, gateways, (world, name) => gateway.setDown(world, name, true));
shared('a gateway comes back', 2, gateways, (world, name) => gateway.setDown(world, name, false));
shared('a suspicious payment is accepted', 2, suspicious, gateway.approve);
shared('the server dies', 6, gateway.waitingCalls, crash);
shared('staff decide a charge', 1, decisions, staffDecide);
shared('an order that was given up for lost arrives', 1, ofWorld('strays'), network.serve);
shared('all that is on its way arrives at once', 3, always(), (world, _, __, n) => allAtOnce(world, n));
shared(
  'the prices rise',
  1,
  always([0, 0, 1000]),
  (world, rise) => rise > 0 && setPrice(world, world.price + rise),
);
shared('milliseconds pass', 1, always(WAITS), passTime);
