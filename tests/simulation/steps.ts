// All that can happen next. `n` picks among variants, and a step that cannot happen now answers false.
import { isLocked } from '../../src/payment/state';
import * as page from './device';
import * as host from './host';
import * as server from './server';
import { CHOICES, DAY, HOUR, MINUTE } from './world';

const pick = (items, n) => items[n % items.length];
const take = (items, n) => items.splice(n % items.length, 1)[0];

const HOSTS = ['truthful', 'truthful', 'truthful', 'silent', 'silent', 'lying'];
const REFUND_FATES = [
  'answered',
  'answered',
  'call is lost',
  'server dies',
  'server dies',
  'gateway refuses',
];
const WAITS = [3000, MINUTE, MINUTE, 25 * MINUTE, HOUR, DAY];
const PLANS = [0, 0, 0, 1, 2, 2];

/** The host's payment screen covers the page. */
const onPage = (act) => (world, device, n) => !device.sheet && !device.question && act(world, device, n);
const onWire = (act) => (world, device, n) =>
  device.requests.length > 0 && act(world, device, pick(device.requests, n), n);
const atHost = (deed) => ({
  run: (world, device, n) => device.sheet !== undefined && host.endSheet(world, device, deed, pick(HOSTS, n)),
  detail: (n) => `host ${pick(HOSTS, n)}`,
});
const event = (type, can) =>
  onPage((world, device) => can(device.state) && page.dispatch(world, device, { type }));
const showsSheet = ({ flow, results }) => results.length > 0 || (!flow.purchase && flow.key !== undefined);

export function passTime(world, ms) {
  world.now += ms;
  for (const device of world.devices) {
    page.forgetOldOrders(world, device);
    // A host says what it has to say, and repeats it, within half an hour.
    const isFresh = ({ at }) => world.now - at < HOUR / 2;
    Object.assign(device, { results: device.results.filter(isFresh), sent: device.sent.filter(isFresh) });
  }
}

export function fireTimer(world, device) {
  if (!device.timerSet) return false;
  device.timerSet = false;
  page.dispatch(world, device, { type: 'timer' });
}

export const STEPS = [
  {
    name: 'taps Confirm',
    weight: 10,
    run: onPage((world, device, n) => !isLocked(device.state) && page.confirm(world, device, pick(PLANS, n))),
    detail: (n) => JSON.stringify(CHOICES[pick(PLANS, n)]),
  },
  {
    name: 'taps retry',
    weight: 4,
    run: onPage((world, device) => !isLocked(device.state) && page.retry(world, device)),
  },
  {
    name: 'answers the question',
    weight: 14,
    run: (world, device, n) => device.question !== undefined && page.answerQuestion(world, device, n % 3 > 0),
    detail: (n) => (n % 3 ? 'yes' : 'no'),
  },
  { name: 'closes what shows', weight: 7, run: event('dismiss', showsSheet) },
  { name: 'asks for the result', weight: 1, run: event('check-now', showsSheet) },
  { name: 'is back on the page', weight: 4, run: event('returned', ({ flow }) => flow.phase === 'at-host') },
  {
    name: 'leaves and opens the form again',
    weight: 1,
    run(world, device, n) {
      if (device.sheet || showsSheet(device.state)) return false;
      device.question = undefined;
      page.dispatch(world, device, { type: 'left' });
      page.openForm(world, device, n % 6 === 0 && world.setup.goods === 'new account');
    },
  },
  { name: 'reloads', weight: 1, run: page.reload },
  { name: 'has its timer run out', weight: 2, run: fireTimer },
  {
    name: 'cancels an order',
    weight: 1,
    run: onPage((world, device, n) => {
      if (!world.isShop || !world.orders.length || isLocked(device.state)) return false;
      page.dispatch(world, device, { type: 'order-cancelled' });
      server.cancel(pick(world.orders, n));
    }),
  },

  { name: 'gets an answer', weight: 30, run: onWire(page.answer) },
  {
    name: 'gets a status that it does not know',
    weight: 1,
    run: onWire(
      (world, device, request, n) =>
        world.setup.api === 'plain' && page.answer(world, device, request, n, true),
    ),
  },
  {
    name: 'has a request served',
    weight: 6,
    run: onWire((world, device, request, n) => !request.answer && page.serve(world, device, request, n)),
  },
  { name: 'loses a request or its answer', weight: 3, run: onWire(page.lose) },
  { name: 'has its token expire', weight: 1, run: onWire((_, device) => void (device.tokenExpired = true)) },

  {
    name: 'opens the gateway',
    weight: 4,
    run: (world, { sheet }) =>
      sheet !== undefined &&
      world.setup.api === 'gateway' &&
      !sheet.attempt &&
      host.reachGateway(world, sheet),
  },
  { name: 'pays', weight: 12, ...atHost('pays') },
  { name: 'is declined', weight: 3, ...atHost('is declined') },
  { name: 'cancels', weight: 4, ...atHost('cancels') },
  { name: 'walks away from the gateway', weight: 2, ...atHost('walks away') },
  {
    name: 'pays on a gateway page that was left open',
    weight: 1,
    run(world, device, n) {
      const attempt = world.attempts.length > 0 && pick(world.attempts, n);
      if (attempt.finding !== 'waiting' || world.devices.some(({ sheet }) => sheet?.attempt === attempt))
        return false;
      host.charge(world, undefined, attempt.sheet);
    },
  },
  {
    name: 'hears from the host',
    weight: 8,
    run(world, device, n) {
      if (!device.results.length) return false;
      device.sent.push(take(device.results, n));
      host.sendResult(world, device, device.sent.at(-1));
    },
  },
  {
    name: 'hears the host repeat itself',
    weight: 1,
    run: (world, device, n) => device.sent.length > 0 && host.sendResult(world, device, pick(device.sent, n)),
  },

  {
    name: 'a notice arrives',
    shared: true,
    weight: 4,
    run(world, _, n) {
      if (!world.notices.length) return false;
      world.told.push(take(world.notices, n));
      host.sendNotice(world, world.told.at(-1));
    },
  },
  {
    name: 'a notice is repeated',
    shared: true,
    weight: 1,
    run: (world, _, n) => world.told.length > 0 && host.sendNotice(world, pick(world.told, n)),
  },
  {
    name: 'a notice is lost',
    shared: true,
    weight: 1,
    // The plain webhook's sender tries until it is heard, so there a lost notice is a late one.
    run: (world, _, n) =>
      world.setup.api === 'gateway' && world.notices.length > 0 && host.confirmAtBank(take(world.notices, n)),
  },
  {
    name: 'the server asks the gateway',
    shared: true,
    weight: 1,
    run(world, _, n) {
      const attempt = world.attempts.length > 0 && pick(world.attempts, n);
      return attempt && attempt.state !== 'paid' && server.takeReport(world, attempt, attempt.finding);
    },
  },
  {
    name: 'the server works on a refund',
    shared: true,
    weight: 6,
    run(world, _, n) {
      const charge = world.charges.find(({ refund }) => refund);
      return charge !== undefined && server.workOnRefund(charge, pick(REFUND_FATES, n));
    },
    detail: (n) => pick(REFUND_FATES, n),
  },
  {
    name: 'an order that was given up for lost arrives',
    shared: true,
    weight: 1,
    run: (world, _, n) => world.strays.length > 0 && void server.place(world, ...take(world.strays, n)),
  },
  {
    name: 'the prices rise',
    shared: true,
    weight: 1,
    run: (world, _, n) => n % 3 === 0 && void world.priceRises++,
  },
  {
    name: 'time passes',
    shared: true,
    weight: 1,
    run: (world, _, n) => passTime(world, pick(WAITS, n)),
    detail: (n) => `${pick(WAITS, n) / 1000} s`,
  },
];
