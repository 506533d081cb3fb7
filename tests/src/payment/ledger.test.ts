import { unknown } from 'superstruct';
import { expect, test } from 'vitest';
import { hasUnsettledPayment, isPaymentUnderWay, readLedger } from '../../../src/payment/ledger';

const HOUR = 3_600_000;
const offer = { intent: 'A' };
const read = () => readLedger('shop', 'me', unknown());

function store(fields, age = 0, ...others) {
  const at = Date.now() - age;
  const facts = { owner: 'me', key: 'k', summary: { price: 1 }, at, placedAt: at };
  const order = { ...facts, id: 'O1', payload: { trans_id: 'O1' }, code: '' };
  const entries = [...others, { ...order, code: undefined, ...fields }];
  localStorage.setItem('open_orders_shop', JSON.stringify(entries));
  return fields.stage === 'placing' ? facts : order;
}

// The first release wrote `stage` and `unanswered`. The second added `calledOff`, `ended` and `code`.
test.each([
  [{ stage: 'placing', id: '', payload: null }, 'placing', { offer }],
  [{ stage: 'paying' }, 'paying', { offer, earlier: 'none' }],
  [{ stage: 'paying', unanswered: true }, 'paying', { offer, earlier: 'no-result' }],
  [{ stage: 'unpaid', unanswered: false }, 'called-off', { offer }],
  [{ stage: 'unpaid', unanswered: true, intent: '' }, 'no-result', { offer: 'withdrawn' }],
  [{ stage: 'reported' }, 'reported', { earlier: 'none' }],
  [{ stage: 'closed' }, 'closed', {}],
  [{ stage: 'paying', calledOff: true, code: 'D' }, 'paying', { offer, earlier: 'called-off', code: 'D' }],
  [{ stage: 'paying', ended: true }, 'in-doubt', {}],
  [{ stage: 'unpaid', ended: true, unanswered: true }, 'in-doubt', {}],
  [{ stage: 'unpaid', ended: true, calledOff: true }, 'ended', {}],
  [{ stage: 'reported', ended: true, calledOff: true }, 'reported', { earlier: 'called-off' }],
  [{ stage: 'closed', ended: true }, 'lapsed', {}],
])('an order that a release stored as %j opens as %s, and is stored so', (stored, state, fields) => {
  const migrated = [{ ...store({ intent: 'A', ...stored }), state, ...fields }];
  const { orders, write } = read();
  write(orders);
  expect([JSON.parse(localStorage.getItem('open_orders_shop')), read().orders]).toEqual([migrated, migrated]);
});

test.each([
  ['placing', 0, true, false, true],
  ['placing', HOUR, false, false, false],
  ['paying', 0, true, true, true],
  ['paying', HOUR, true, false, false],
  ['paying', -2 * HOUR, true, false, false],
  ['called-off', 0, true, false, false],
  ['called-off', 24 * HOUR, true, false, false],
  ['called-off', 720 * HOUR, false, false, false],
  ['in-doubt', 0, true, false, true],
  ['lapsed', 0, true, false, false],
  ['reported', 24 * HOUR, true, true, false],
  ['closed', HOUR, false, false, false],
])('a %s order, %i ms old, is kept: %s, warned of: %s, holds a release: %s', (state, age, ...all) => {
  store({ state, offer, earlier: 'none' }, age, 'an entry that is no order');
  expect([read().orders.length > 0, hasUnsettledPayment('me'), isPaymentUnderWay()]).toEqual(all);
});
