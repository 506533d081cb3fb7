// All that can happen next. `n` picks among variants, and a step that cannot happen now answers false.
import { STAFF_API } from '../../src/contract/staff';
import { signInWith } from '../server/staff-steps';
import { begin, crash, post, serverIdle, setClock } from './backend';
import { readBooks, setPrice } from './books';
import * as page from './device';
import * as gateway from './gateway';
import * as host from './host';
import * as network from './network';
import { checkScreen } from './promises';
import { DAY, HOUR, MINUTE, pick, take } from './world';

const HOSTS = ['truthful', 'truthful', 'truthful', 'truthful', 'silent', 'silent', 'lying'];
const QUIRKS = ['', '', '', 'bank is late', 'bank is late', 'bank is late', 'wrong amount', 'refund fails'];
const WAITS = [3000, 10_000, MINUTE, MINUTE, 25 * MINUTE, HOUR, DAY];
const CHOICES = [0, 0, 0, 1, 2, 2];
const STAFF_ACTIONS = ['deliver', 'refund', 'refund', 'record-refund'];
const CALL_LIMIT_MS = 30_000;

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
    gateway.endCall(world, call);
  await readBooks(world);
  await setClock(world, now);
  for (const device of world.devices) {
    // A host says what it has to say, and repeats it, within half an hour.
    const isFresh = ({ at }) => now - at < HOUR / 2;
    Object.assign(device, { results: device.results.filter(isFresh), sent: device.sent.filter(isFresh) });
    device.page.runTimers(({ at }) => at <= now);
  }
}

function staffDecide(world, charge, action) {
  begin(world, async () => {
    const { headers } = await signInWith(world.api, 'sample-sign-in', { role: 'finance' });
    const key = { payment_id: charge.order.id, transaction_id: String(charge.transaction) };
    const { status } = await post(
      world.api,
      `${STAFF_API}/${action}`,
      { ...key, reason: 'Khách yêu cầu' },
      headers,
    );
    if (status === 1 && action === 'deliver') charge.order.byStaff = true;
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
  const requests = [...world.strays.splice(0), ...world.devices.flatMap((device) => device.requests)];
  const decided = n % 5 === 0 ? openToStaff(world).slice(-1) : [];
  const starts = [
    ...[...world.notices, ...world.notices].map((notice) => () => gateway.sendNotice(world, notice)),
    ...requests.map((request) => () => network.serve(world, request)),
    ...gateway.waitingCalls(world).map((call) => () => gateway.answerCall(world, call)),
    ...decided.flatMap((charge) => STAFF_ACTIONS.map((action) => () => staffDecide(world, charge, action))),
  ];
  if (starts.length < 2) return false;
  if (mayBeDue(world)) starts.push(...[0, 1].map(() => () => gateway.runJobs(world)));
  for (let turn = 0; turn < starts.length; turn++) {
    await pick(starts, n + turn)();
    if (!world.isConcurrent) await serverIdle(world);
  }
}

/** Makes a step that acts on one of `among`, and cannot happen while there is none. */
const onOneOf = (among, act) => (world, device, n) => {
  const items = among(world, device);
  return items.length > 0 && act(world, pick(items, n), n, device);
};
const onRequest = (act) => onOneOf((_, device) => device.requests, act);
const onCall = (act) => onOneOf(gateway.waitingCalls, act);
const onSheet = (act) => onOneOf((_, { sheet }) => (sheet ? [sheet] : []), act);
/** The host's payment screen or a question covers the page. */
const onPage = (can, act) => (world, device, n) =>
  !device.sheet && !device.question && can(device.runner) && act(world, device, n);
const isFree = ({ locked }) => !locked.value;
const showsSheet = ({ locked, state }) => locked.value && !state.value.flow.purchase;
const endsSheet = (outcome) =>
  onSheet((world, { device }, n) =>
    host.endSheet(
      world,
      device,
      { outcome, host: pick(HOSTS, n), quirk: outcome === 'pay' ? pick(QUIRKS, n) : '' },
      n >> 3,
    ),
  );
const ofHost = (n) => `host ${pick(HOSTS, n)}`;

/** A step has a name, a weight, what it does, and perhaps words for its variant. Those of a phone come first. */
export const DEVICE_STEPS = [
  [
    'taps Confirm',
    12,
    onPage(isFree, (world, device, n) => page.confirm(world, device, pick(CHOICES, n))),
    (n) => `choice ${pick(CHOICES, n)}`,
  ],
  ['taps retry', 4, onPage(isFree, page.retry)],
  [
    'answers the question',
    16,
    (world, device, n) => !!device.question && page.answerQuestion(world, device, n % 3 > 0),
    (n) => (n % 3 ? 'yes' : 'no'),
  ],
  ['closes what shows', 7, onPage(showsSheet, (_, { runner }) => runner.dismiss())],
  ['asks for the result', 1, onPage(showsSheet, (_, { runner }) => runner.checkNow())],
  [
    'is back on the page',
    4,
    onPage(
      ({ state }) => state.value.flow.phase === 'at-host',
      (world, device) => (device.page.comeToFront(), passTime(world, 1500)),
    ),
  ],
  [
    'leaves and opens the form again',
    1,
    (world, device, n) =>
      !device.sheet &&
      !showsSheet(device.runner) &&
      page.leave(world, device, n % 6 === 0 && world.setup.goods === 'new account'),
  ],
  ['reloads', 1, page.reload],
  [
    'cancels an order',
    1,
    onPage(
      isFree,
      onOneOf(
        (world) => (world.isShop ? world.orders : []),
        (_, order, __, device) => page.cancel(device, order),
      ),
    ),
  ],

  ['gets an answer', 40, onRequest((world, request) => network.answer(world, request))],
  [
    'gets a status that it does not know',
    1,
    onRequest(
      (world, request) =>
        world.isPlain && request.name === 'get_order_code' && network.answer(world, request, true),
    ),
  ],
  ['has a request served', 5, onRequest(network.serve)],
  ['loses a request or its answer', 3, onRequest(network.lose)],
  ['has its token expire', 1, onRequest(network.expireToken)],

  [
    'opens the gateway',
    8,
    onSheet(
      (world, sheet, n) =>
        world.setup.api === 'gateway' &&
        !sheet.starting &&
        gateway.startAttempt(world, sheet, pick(['vnpay', 'momo'], n)),
    ),
  ],
  ['pays', 14, endsSheet('pay'), (n) => `${ofHost(n)}, ${pick(QUIRKS, n) || 'no quirk'}`],
  ['is declined', 3, endsSheet('decline'), ofHost],
  ['cancels', 3, endsSheet('cancel'), ofHost],
  ['walks away from the gateway', 2, endsSheet(), ofHost],
  ['pays in a second tab too', 3, onSheet(host.payInSecondTab)],
  [
    'hears from the host',
    8,
    onOneOf(
      (_, device) => device.results,
      (world, result, n, device) => {
        device.sent.push(take(device.results, n));
        host.sendResult(world, device, result);
      },
    ),
  ],
  [
    'hears the host repeat itself',
    1,
    onOneOf(
      (_, device) => device.sent,
      (world, result, _, device) => host.sendResult(world, device, result),
    ),
  ],
];

export const SHARED_STEPS = [
  [
    'a gateway page that was left open is paid',
    1,
    onOneOf(host.pagesLeftOpen, (world, { sheet }) =>
      gateway.choose(world, { ...sheet, device: undefined }, 'pay'),
    ),
  ],
  ['a notice arrives', 4, onOneOf((world) => world.notices, gateway.sendNotice)],
  ['a notice is repeated', 1, onOneOf((world) => world.told, gateway.sendNotice)],
  // The plain webhook's sender tries until it is heard, so there a lost notice is a late one.
  [
    'a notice is lost',
    2,
    onOneOf((world) => world.notices.filter(({ attempt }) => attempt), gateway.loseNotice),
  ],
  ['the jobs run', 10, (world) => mayBeDue(world) && world.tasks.length < 2 && gateway.runJobs(world)],
  ['a gateway answers', 14, onCall(gateway.answerCall)],
  ['a gateway acts on a call', 14, onCall(gateway.serveCall)],
  ['a call to a gateway, or its answer, is lost', 8, onCall((world, call) => gateway.endCall(world, call))],
  ['the server dies', 6, onCall(crash)],
  [
    'staff decide a charge',
    1,
    onOneOf(openToStaff, (world, charge, n) => staffDecide(world, charge, pick(STAFF_ACTIONS, n >> 2))),
    (n) => pick(STAFF_ACTIONS, n >> 2),
  ],
  [
    'an order that was given up for lost arrives',
    1,
    (world, _, n) => world.strays.length > 0 && network.serve(world, take(world.strays, n)),
  ],
  ['all that is on its way arrives at once', 3, (world, _, n) => allAtOnce(world, n)],
  ['the prices rise', 1, (world, _, n) => n % 3 === 0 && setPrice(world, world.price + 1000)],
  ['time passes', 1, (world, _, n) => passTime(world, pick(WAITS, n)), (n) => `${pick(WAITS, n) / 1000} s`],
];
