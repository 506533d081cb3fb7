// All that one walk holds: what is sold, by which kind of API, and everything that has happened to it.
export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const START = Date.UTC(2030, 0, 1);

/**
 * `gateway` is our server with VNPay and MoMo. `webhook` is our server behind a gateway that it cannot ask.
 * `plain` hides our additions, as an operator's API would, and may not even know idempotency keys.
 */
export const SETUPS = ['host with ids', 'older host', 'older host that names no order'].flatMap((host) =>
  ['renewal', 'new account', 'cart'].flatMap((goods) =>
    ['gateway', 'webhook', 'gateway', 'plain'].map((api) => {
      const isKeyless = api === 'plain' && goods === 'cart';
      return { api, goods: isKeyless ? 'renewal, keys ignored' : goods, host };
    }),
  ),
);

export const pick = (items, n) => items[n % items.length];
export const remove = (items, item) => items.includes(item) && items.splice(items.indexOf(item), 1);
export const nextTurn = () => new Promise(setImmediate);

/** It does not throw, since the pages and the server would catch that. The walk stops after the step. */
export function demand(world, holds, promise) {
  if (!holds) world.broken ??= promise;
}

export const createWorld = (backend, setup) => ({
  ...backend,
  setup,
  isShop: setup.goods === 'cart',
  isPlain: setup.api === 'plain',
  now: START,
  /** Counts steps, to tell what came first within one millisecond. */
  tick: 0,
  broken: undefined,
  devices: [],
  /** What the server is at work on, and the calls to gateways for which that work is waiting. */
  tasks: [],
  calls: [],
  /** The server's orders as last read, with what the walk has seen happen to each. */
  orders: [],
  lastEvent: 0,
  lastDelivery: undefined,
  /** Each visit to a gateway's page, and the money that was taken, whether or not the server has heard of it. */
  attempts: [],
  charges: [],
  notices: [],
  told: [],
  /** Requests for orders whose page is gone or has given up, and which may still arrive. */
  strays: [],
});
