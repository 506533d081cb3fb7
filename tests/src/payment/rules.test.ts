import { expect, test } from 'vitest';
import { initialState } from '../../../src/payment/state';
import { step } from '../../../src/payment/step';
import { inspectSubscription } from '../../../src/checkout/inspect-sale';
import { hostSaysPaid, verdictOf, withMemory } from '../../../src/payment/verdict';

const HOUR = 3_600_000;
const NOW = Date.parse('2030-01-01T12:00:00+07:00');

const orderOf = (state, age = 0) => ({
  ...{ state, key: 'k', id: 'O1', payload: {}, summary: {}, at: NOW - age, placedAt: NOW - age },
  ...(/placing|placed|paying|called-off|no-result/.test(state) && { offer: { intent: 'A' } }),
  ...(/paying|reported/.test(state) && { earlier: 'none' }),
});

test.each([
  ['success', '', true],
  ['SUCCESS', '0000', true],
  ['cancel', 'T1', false],
  ['fail', 'T1', false],
  ['', 'T1', true],
  ['', '0000', false],
  ['', '', false],
])('status_type %j with trans_id %j is paid: %s', (status_type, trans_id, paid) =>
  expect(hostSaysPaid({ status_type, trans_id })).toBe(paid),
);

test.each([
  ['SUCCESS', undefined, 'PAID'],
  ['success', 'done', 'PAID'],
  ['PENDING', undefined, 'PENDING'],
  ['FAIL', undefined, 'FAILED'],
  ['COMPLETED', undefined, 'UNKNOWN'],
  ['', undefined, 'UNKNOWN'],
  ['PENDING', 'PAID', 'UNKNOWN'],
  ['SUCCESS', 'review', 'REVIEW'],
  ['FAIL', 'REFUNDED', 'REFUNDED'],
  ['FAIL', 'EXPIRED', 'EXPIRED'],
])('the server’s %j with the state %j is %s', (status, state, verdict) =>
  expect(verdictOf(status, state)).toBe(verdict),
);

test.each([
  ['PENDING', undefined, 'PENDING'],
  ['PENDING', orderOf('called-off'), 'OPEN'],
  ['PENDING', orderOf('no-result', 2 * HOUR), 'PENDING'],
  ['OPEN', orderOf('reported'), 'PROCESSING'],
  ['EXPIRED', orderOf('reported'), 'PROCESSING'],
  ['OPEN', orderOf('paying'), 'PROCESSING'],
  ['REVIEW', orderOf('reported'), 'REVIEW'],
])('history’s %s for the remembered order %j reads %s', (verdict, order, shown) =>
  expect(withMemory(verdict, order, NOW)).toBe(shown),
);

test.each([
  ['paying', true, 'reported'],
  ['paying', false, 'called-off'],
  ['called-off', true, 'reported'],
  ['reported', false, 'reported'],
  ['lapsed', true, 'reported'],
  ['closed', true, 'closed'],
])('a %s order whose result is paid: %s becomes %s', (state, paid, next) => {
  const before = Object.freeze({ ...initialState(), orders: Object.freeze([Object.freeze(orderOf(state))]) });
  const after = step(before, { type: 'host-result', orderId: 'O1', paid, call: 'over' }, NOW);
  expect(after.state.orders[0].state).toBe(next);
});

/** What a tap on Confirm comes to, while the server answers PENDING and finds nothing to ask about. */
function tapWith(order, intent) {
  let next = step({ ...initialState(), orders: [order] }, { type: 'confirm', purchase: { intent } }, NOW);
  for (;;) {
    const effect = next.effects.at(-1);
    const { phase } = next.state.flow;
    if (phase === 'placing') return effect.key === 'k' ? 'its key again' : 'a new order';
    if (phase !== 'looking-up' && phase !== 'inspecting') return phase;
    const answer =
      phase === 'looking-up'
        ? { type: 'checked', status: { verdict: 'PENDING', code: '' } }
        : { type: 'inspected', inspection: { questions: [], basis: '' }, newKey: 'new' };
    next = step(next.state, { ...effect, ...answer }, NOW);
  }
}

test.each([
  ['placing', 'A', 0, 'its key again'],
  ['paying', 'A', 0, 'asking'],
  ['paying', 'B', 0, 'asking'],
  ['paying', 'A', HOUR, 'a new order'],
  ['called-off', 'A', 0, 'at-host'],
  ['called-off', 'A', HOUR, 'a new order'],
  ['called-off', 'B', 0, 'a new order'],
  ['reported', 'A', 0, 'polling'],
  ['reported', 'B', 0, 'polling'],
  ['reported', 'A', 48 * HOUR, 'asking'],
  ['reported', 'B', HOUR, 'asking'],
  ['closed', 'A', 0, 'a new order'],
])('with a %s order for A, Confirm for %s after %i ms: %s', (state, intent, age, outcome) =>
  expect(tapWith(orderOf(state, age), intent)).toBe(outcome),
);

const shown = { PhoneNumber: '0900000021', SubServiceId: 3903, ToDate: '05/01/2030 00:00' };
const past = (fields) => ({ orderCode: 'DH1', phone: '0900000021', paymentStatus: 'SUCCESS', ...fields });

test.each([
  [{}, []],
  [{ packageId: 3904 }, ['lost-time']],
  [{ present: { ...shown, SubServiceId: 3904 } }, undefined],
  [{ present: { ...shown, PhoneNumber: '0900000022' } }, undefined],
  [{ present: { ...shown, ToDate: '05/01/2031 00:00' }, packageId: 3904 }, ['just-paid', 'lost-time']],
  [{ history: [past({ dateTime: '31/12/2029 12:01' })] }, ['just-paid']],
  [{ history: [past({ dateTime: '31/12/2029 11:59' })] }, []],
  [{ history: [past({ dateTime: '30/12/2029 08:00', paidAt: '01/01/2030 08:00' })] }, ['just-paid']],
  [{ history: [past({ dateTime: '01/01/2030 08:00', phone: '0900000022' })] }, []],
  [{ history: [past({ dateTime: '01/01/2030 08:00', state: 'REFUNDED' })] }, []],
  [{ history: [past({ paymentStatus: 'PENDING', state: 'PROCESSING' })] }, ['paying-elsewhere']],
  [{ history: [past({ paymentStatus: 'PENDING', state: 'PROCESSING' })], followed: ['DH1'] }, []],
])('a subscription with %j is asked about: %j', (facts, kinds) => {
  const usual = { shown, present: shown, packageId: 3903, history: [], followed: [], now: NOW };
  const found = inspectSubscription({ ...usual, ...facts });
  expect(found?.questions.map(({ kind }) => kind)).toEqual(kinds);
});
