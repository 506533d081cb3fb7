// All that one run holds: what is sold, by which kind of API, and everything that has happened to it.
import { initialState } from '../../src/payment/state';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/**
 * `gateway`: our server, with attempts and refunds. `webhook`: our server behind a gateway that it cannot ask.
 * `plain`: an operator's API with none of our additions, which may not even know idempotency keys.
 */
export const SETUPS = ['gateway', 'webhook', 'plain'].flatMap((api) =>
  ['renewal', 'new account', api === 'plain' ? 'renewal, keys ignored' : 'cart'].flatMap((goods) =>
    ['host with ids', 'older host', 'older host that names no order'].map((host) => ({ api, goods, host })),
  ),
);

/** What the form offers: a renewal, a longer one, and a change. In the shop the last is paid in cash. */
export const CHOICES = [
  { package_id: 1, months: 3 },
  { package_id: 1, months: 12 },
  { package_id: 2, months: 3 },
];

export class Violation extends Error {}

export function demand(holds, promise) {
  if (!holds) throw new Violation(promise);
}

const deviceOf = (name, customer) => ({
  name,
  customer,
  state: initialState(),
  /** What the open form shows, and what the latest tap on it asked for. */
  form: undefined,
  tap: undefined,
  /** On the wire: asked, and perhaps served, but not yet answered. */
  requests: [],
  tokenExpired: false,
  question: undefined,
  timerSet: false,
  /** The page's latest call to the host, the host's open payment screen, and the results that it has sent or will. */
  call: { id: 0, key: '', standing: 'none' },
  sheet: undefined,
  results: [],
  sent: [],
});

export function createWorld(setup) {
  const now = Date.UTC(2030, 0, 1);
  const subscribed = setup.goods.startsWith('renewal');
  // A new account's phone may be anybody's to buy for.
  const isStranger = setup.goods === 'new account' && setup.host !== 'older host';
  return {
    setup,
    isShop: setup.goods === 'cart',
    now,
    /** Counts steps, to tell what came first within one millisecond. */
    tick: 0,
    serial: 0,
    devices: [deviceOf('A', 'C1'), deviceOf('B', isStranger ? 'C2' : 'C1')],
    priceRises: 0,
    cart: 0,
    subscription: subscribed
      ? { id: 0, customer_id: 'C1', package_id: 1, expires_at: now + 4 * DAY, contract_status: 'active' }
      : undefined,
    orders: [],
    keys: new Map(),
    attempts: [],
    /** Money that the gateway took, whether or not the server has heard. */
    charges: [],
    notices: [],
    told: [],
    /** Orders whose page is gone or has given up, and which may still arrive. */
    strays: [],
    lastDelivery: undefined,
  };
}
