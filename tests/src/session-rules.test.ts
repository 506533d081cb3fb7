// Drives the session's state function with a hostile world: any reply, fault and silence, in any order.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ApiFailure } from '../../src/http/failure';
import { initialState, isBusy } from '../../src/session/state';
import { transition } from '../../src/session/transitions';

const PHONES = { a: '0900000001', b: '0900000002' };
const whose = (token) => token[0];
const answered = (kind, answer, httpStatus?) => new ApiFailure(kind, { msg: '', ...answer }, httpStatus);
const FAULTS = [
  ...['timeout', 'unreachable', 'offline'].map((kind) => new ApiFailure(kind)),
  answered('server', {}, 503),
  answered('server', { status: 1001 }, 401),
  answered('server', { statusCode: 10403 }, 401),
  answered('refused', { status: 0, msg: 'Tài khoản bị khoá' }),
  new TypeError('a bug'),
];

function createWorld(dice) {
  const random = () => dice.next().value / 1000;
  const pick = (options) => options[Math.floor(random() * options.length)];
  // Some worlds never work, some always do, and most are in between.
  const [badLuck, fickleness] = [pick([0, 0.2, 0.5, 1]), pick([0, 0, 0.3])];
  const [refusals, pushes] = [pick([0, 0.5, 1]), pick([0, 0.5, 1])];
  const kinds = pick([['web'], ['app'], ['web', 'app']]);
  let [state, user, serial] = [initialState, 'a', 0];
  const pending = [];
  const log = [];
  /** Whose tokens the page's calls have carried. */
  const carriers = new Set();

  function appToken() {
    if (random() < fickleness) user = pick(['a', 'b']);
    return `${user}-app-${random() < 0.3 ? 0 : ++serial}`;
  }
  const unlucky = () => random() < badLuck;
  const orFault = (result) => (unlucky() ? { type: 'fault', error: pick(FAULTS) } : result);
  const hostToken = () => ({ type: 'token', token: unlucky() ? pick(['', 'not a token']) : appToken() });
  const issue = ({ tokens }) =>
    orFault({
      type: 'issued',
      issued: { token: `${whose(tokens.app)}-web-${++serial}`, refresh_token: pick(['', 'refresh']) },
    });
  const describe = () => {
    const device = { appVersion: pick(['', '9.1.0']), phone_nb: pick(['', PHONES[user]]) };
    return unlucky() ? [] : [{ type: 'described', device }];
  };
  const askHost = () => (unlucky() && random() < 0.3 ? { type: 'no-host' } : hostToken());
  /** A host may answer any word of an expiry with `initServices` as well, however late. */
  const maybePush = () => (random() < pushes ? [{ type: 'pushed', token: appToken() }] : []);
  const RESULTS = {
    'adopt-early-sign-in': () => [askHost(), ...describe()],
    'ask-token': () => [askHost()],
    'renew-token': () => [hostToken(), ...maybePush()],
    'report-expiry': maybePush,
    'describe-device': describe,
    'await-host': () => (random() < 0.5 ? [{ type: 'host-found' }] : []),
    exchange: (effect) => [issue(effect)],
    refresh: (effect) => [issue(effect)],
    identify: ({ tokens }) => [
      orFault({ type: 'identified', customer: { customerId: '', phone: PHONES[whose(tokens.app)] } }),
    ],
  };

  /** A screen's call, which the server may refuse. As in call.ts, it has each kind renewed once. */
  const calls = [];
  function sendCalls() {
    for (const renewed of calls.splice(0)) {
      const { tokens } = state;
      carriers.add(whose(tokens.app)).add(whose(tokens.web));
      const kind = pick(kinds);
      if (random() < refusals)
        pending.push({ type: 'refused', kind, tokens, again: renewed.includes(kind), renewed });
    }
  }

  function dispatch(event) {
    const before = state;
    const next = transition(Object.freeze(state), event);
    state = next.state;
    log.push(`${event.type}>${state.step}`);
    for (const effect of next.effects)
      for (const result of RESULTS[effect.type]?.(effect) ?? [])
        pending.push({ ...result, turn: state.turn });
    if (event.type === 'refused' && !event.again) calls.push([...event.renewed, event.kind]);
    if (state.turn !== before.turn && (state.step === 'reloading' || state.step === 'switching'))
      pending.push({ type: 'not-reloaded', turn: state.turn });
    // Screens load whenever they are let in, and again after each failure.
    if (state.step === 'ready' && !before.tokens) calls.push([], []);
    if (state.step === 'ready') sendCalls();
    else if (!isBusy(state)) calls.length = 0;
  }

  return {
    log,
    carriers,
    state: () => state,
    dispatch,
    /** What a customer or a host does of their own accord. */
    interfere() {
      const type = pick(['start', 'retry', 'close', 'log-out', 'pushed', 'pushed', 'call', 'call']);
      if (type === 'call') calls.push([]);
      dispatch(type === 'pushed' ? { type, token: appToken() } : { type: type === 'call' ? 'start' : type });
    },
    /** False when nothing is on its way. */
    deliverOne() {
      const [event] = pending.splice(Math.floor(random() * pending.length), 1);
      if (event) dispatch(event);
      return event !== undefined;
    },
    chance: (share) => random() < share,
  };
}

test('it always ends ready or with a message, no call carries another customer’s token, and nothing loops', () => {
  const seen = new Set();
  const dice = fc.noBias(fc.infiniteStream(fc.nat(999)));
  const holds = fc.property(dice, (throws) => {
    const world = createWorld(throws);
    world.dispatch({ type: 'start' });
    for (let round = 0; round < 25; round++) {
      if (world.chance(0.15)) world.interfere();
      else world.deliverOne();
    }
    let steps = 0;
    while (steps < 200 && world.deliverOne()) steps++;
    const story = world.log.join(' ');
    expect(world.carriers.size, story).toBeLessThan(2);
    expect(steps, story).toBeLessThan(200);
    // `closed` and `no-host` each have a screen that says so.
    expect(['ready', 'failed', 'closed', 'no-host'], story).toContain(world.state().step);
    for (const entry of world.log) seen.add(entry.split('>')[1]);
  });
  fc.assert(holds, { seed: 2030, numRuns: 3000 });
  expect(seen.size, 'the worlds reach every step but idle').toBe(12);
});
