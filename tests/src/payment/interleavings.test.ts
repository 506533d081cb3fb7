import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { fakeHost } from '../../support/fake-host';
import { openWorld } from './world';

const pick = (items, index) => items[index % items.length];

const step = fc.tuple(
  fc.oneof(
    { weight: 6, arbitrary: fc.constant('answer') },
    { weight: 3, arbitrary: fc.constantFrom('tap', 'tap', 'tap another') },
    { weight: 3, arbitrary: fc.constantFrom('pay', 'pay, bank late', 'decline', 'cancel') },
    { weight: 3, arbitrary: fc.constantFrom('result', 'result', 'repeat result', 'lose result') },
    {
      weight: 4,
      arbitrary: fc.constantFrom('network fault', 'reload', 'back', 'return', 'check', 'bank', 'wait'),
    },
  ),
  fc.nat(11),
);

function play(world, host, legacy) {
  const results = [];
  const delivered = [];
  let sheetsEnded = 0;
  const sheets = () => host.named(legacy ? 'payment' : 'paymentV2');
  const orderOf = (message) =>
    world.orders.find(({ id }) => id === (legacy ? message : JSON.parse(message.metaData)).data.trans_id);

  const isCharged = (order) => world.charges.some((charge) => charge.order === order);

  function endSheet(bank, saysPaid) {
    const message = sheets()[sheetsEnded];
    if (!message) return;
    sheetsEnded++;
    const order = orderOf(message);
    // The gateway takes every payment that it is offered, also a second one for the same order.
    if (saysPaid) world.charges.push({ order });
    if (order.status === 'PENDING' && (saysPaid || !isCharged(order))) order.status = bank;
    const verdict = legacy
      ? { trans_id: saysPaid ? 'T1' : '0000' }
      : { status_type: saysPaid ? 'success' : 'cancel' };
    results.push([message, { ...verdict, order_id: order.id }]);
  }
  function deliver(result, repeated = false) {
    if (!result) return;
    const [message, { trans_id }] = result;
    // An older app's results have no id, so a repeated "no" passes for the answer to the order's next payment.
    if (trans_id === '0000' && repeated) orderOf(message).calledOff = true;
    host.answer(...result);
  }

  const take = (items, index) => items.splice(index % (items.length || 1), 1)[0];

  return {
    tap: () => void world.checkout.confirm('A'),
    'tap another': () => void world.checkout.confirm('B'),
    answer: (n) => take(world.requests, n)?.('answered'),
    'network fault': (n) => world.requests.shift()?.(pick(['lost', 'answer lost', 'server fault'], n)),
    pay: () => endSheet('SUCCESS', true),
    'pay, bank late': () => endSheet('PENDING', true),
    decline: () => endSheet('FAIL', false),
    cancel: () => endSheet('PENDING', false),
    result: (n) => results.length && deliver(delivered[delivered.push(take(results, n)) - 1]),
    'repeat result': (n) => deliver(pick(delivered, n), true),
    'lose result': () => results.shift(),
    bank(n) {
      for (const order of world.orders)
        if (isCharged(order) && order.status === 'PENDING') order.status = n % 4 ? 'SUCCESS' : 'FAIL';
    },
    reload: world.reload,
    back: () => world.checkout.dismiss(),
    check: () => world.checkout.checkNow(),
    return: () => document.dispatchEvent(new Event('visibilitychange')),
    wait: (n) => vi.advanceTimersByTime(pick([300, 1500, 3000, 60_000], n)),
  };
}

/** Lets every promise run. Advancing the fake clock asynchronously would cost a real timer each time. */
async function flush() {
  for (let turn = 0; turn < 60; turn++) await undefined;
}

/** The network heals and the customer closes whatever shows, until nothing is left. */
async function windDown(world) {
  for (let round = 0; round < 40 && (world.requests.length || world.checkout.locked.value); round++) {
    if (world.requests.length) world.requests.shift()('answered');
    else world.checkout.dismiss();
    await flush();
  }
}

test.each([
  ['9.1.0', 700],
  ['7.2.0', 500],
])(
  'app %s: in %i random interleavings nobody pays twice, is misled, is forgotten or is locked out',
  async (version, numRuns) => {
    const host = fakeHost({ version });
    const world = await openWorld(host);
    let runsWithPayment = 0;

    await fc.assert(
      fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 60, size: 'max' }), async (steps) => {
        await world.reset();
        const actions = play(world, host, version === '7.2.0');
        for (const [name, n] of steps) {
          actions[name](n);
          await flush();
          // Every other locked phase shows a sheet that the customer can close.
          if ('purchase' in world.checkout.state.value.flow && !world.requests.length)
            world.faults.push('locked with nothing pending');
        }
        await windDown(world);
        expect(world.checkout.locked.value).toBe(false);

        actions.bank(1);
        world.reload();
        await flush();
        await windDown(world);
        expect(world.orders.filter(({ status, seen }) => status === 'SUCCESS' && !seen)).toEqual([]);
        expect(world.faults).toEqual([]);
        if (world.orders.some(({ seen }) => seen)) runsWithPayment++;
      }),
      { seed: 2030, numRuns },
    );
    // The walk must reach payments, or the rest proves nothing.
    expect(runsWithPayment).toBeGreaterThan(numRuns / 4);
  },
  120_000,
);
