import { unknown } from 'superstruct';
import { vi } from 'vitest';
import { httpError, ok } from '../../support/fake-api';
import { blankPage, pass } from '../../support/open-page';

/** The real checkout, session, HTTP client and bridge, between a model server and a model host. */
export async function openWorld(host) {
  const { api } = blankPage({ host });
  // A reload must silence the old page's listeners, which a real reload does by ending the page.
  const removers = [];
  vi.doMock('../../../src/bridge/inbox', async (original) => {
    const inbox = await original();
    return { ...inbox, receive: (receiver) => removers[removers.push(inbox.receive(receiver)) - 1] };
  });
  // A question waits among the requests: letting it through is a yes, any fault a no.
  function ask() {
    const asked = page;
    return new Promise((resolve) =>
      world.requests.push((fate) => {
        if (asked !== page) return;
        consented = fate === 'answered';
        resolve(consented);
      }),
    );
  }
  (await import('../../../src/bridge/inbox')).installCallbacks();
  const { call, sessionSettled } = await import('../../../src/session/call');
  const { createRunner } = await import('../../../src/payment/runner');
  const { OrderStatus } = await import('../../../src/contract/payment');
  void sessionSettled();
  await pass();
  (await import('../../../src/bridge/protocol')).host.version = host.replies.deviceUserInfo().appVersion;

  const world = { orders: [], charges: [], requests: [], faults: [], checkout: undefined, reload, reset };
  let page = 0;
  let serial = 0;
  let consented = false;

  /** A request stays on the wire until the test lets it through, loses it, or loses its answer. */
  const onTheWire = (handle) => (call) =>
    new Promise((resolve, reject) =>
      world.requests.push((fate) => {
        const answer = fate === 'lost' ? undefined : handle(call);
        if (fate === 'answered') resolve(ok(answer));
        else if (fate === 'server fault') resolve(httpError(500));
        else reject(new TypeError('Failed to fetch'));
      }),
    );

  api.answers.create = onTheWire(({ data, headers }) => {
    const key = headers['Idempotency-Key'];
    let order = world.orders.find((known) => known.key === key);
    if (!order) {
      const earlier = world.orders.find(
        (known) => known.intent === data.intent && known.status !== 'FAIL' && !known.over,
      );
      if (earlier) world.faults.push(`a second order for ${data.intent}, beside a ${earlier.status} one`);
      order = { key, id: `order-${++serial}`, intent: data.intent, status: 'PENDING' };
      world.orders.push(order);
    }
    return { trans_id: order.id };
  });
  api.answers.status = onTheWire(({ data }) => ({
    payment_status: world.orders.find(({ id }) => id === data.id).status,
    orderCode: data.id,
  }));

  function reload() {
    const mine = ++page;
    for (const remove of removers.splice(0)) remove();
    for (const [name, listener] of document.addEventListener.mock.calls.splice(0))
      document.removeEventListener(name, listener);
    const never = new Promise(() => {});
    const alive = (event, data, answer, key?) =>
      mine !== page
        ? never
        : call({ path: '/events', event, answer }, data, key).then(
            (answer) => (mine === page ? answer : never),
            (error) => (mine === page ? Promise.reject(error) : never),
          );
    const seller = {
      scope: 'shop',
      summary: unknown(),
      check: (id) => alive('status', { id }, OrderStatus),
      onPaid() {},
    };
    const checkout = createRunner(seller, { ask, sayCalledOff() {} });
    let lastRound;
    checkout.state.subscribe(({ flow, round }) => {
      if (flow.phase !== 'at-host' || round === lastRound || mine !== page || consented) return;
      lastRound = round;
      // The page cannot know better than a host that calls a payment off.
      const isOwed = ({ order }) => order.status !== 'FAIL' && !order.seen && !order.calledOff;
      if (world.charges.some(isOwed)) world.faults.push('a second payment with no warning');
    });
    checkout.state.subscribe(({ results: [result] }) => {
      if (result?.verdict !== 'PAID' || mine !== page) return;
      const order = world.orders.find(({ id }) => id === result.order.id);
      if (order.status !== 'SUCCESS') world.faults.push(`success shown for a ${order.status} order`);
      if (order.intent !== result.order.summary)
        world.faults.push('success shown with another order’s receipt');
      order.seen = true;
      // A purchase is over once the customer has seen a success. The next tap means a new one.
      for (const earlier of world.orders) earlier.over = true;
    });
    function confirm(intent) {
      if (!checkout.locked.value) consented = false;
      return checkout
        .pay({
          intent: { intent },
          summary: intent,
          place: (key) => alive('create', { intent }, unknown(), key),
        })
        .catch(() => {});
    }
    world.checkout = { ...checkout, confirm };
  }

  async function reset() {
    page++;
    world.requests.length = api.calls.length = 0;
    await vi.advanceTimersByTimeAsync(4 * 3_600_000);
    world.orders.length = world.charges.length = world.faults.length = host.sent.length = 0;
    localStorage.clear();
    reload();
  }
  return world;
}
