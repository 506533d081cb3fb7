import { expect, test } from 'vitest';
import {
  hostSaysPaid,
  isWorthKeeping,
  mayBePaid,
  phaseWhilePending,
  planFor,
  stageAfterResult,
  verdictOf,
} from '../../../src/payment/rules';

const HOUR = 3_600_000;

test.each([
  ['success', '', true],
  ['success', '0000', true],
  ['cancel', 'T1', false],
  ['fail', 'T1', false],
  ['', 'T1', true],
  ['', '0000', false],
  ['', '', false],
])('status_type %j with trans_id %j is paid: %s', (status_type, trans_id, paid) =>
  expect(hostSaysPaid({ status_type, trans_id })).toBe(paid),
);

test.each([
  ['SUCCESS', 'paid'],
  ['PENDING', 'pending'],
  ['FAIL', 'failed'],
  ['success', 'failed'],
  ['', 'failed'],
])('the server’s %j is %s', (status, verdict) => expect(verdictOf(status)).toBe(verdict));

test.each([
  ['paying', true, 'reported'],
  ['paying', false, 'unpaid'],
  ['unpaid', true, 'reported'],
  ['reported', false, 'reported'],
  ['closed', true, 'closed'],
])('a %s order whose result is paid: %s becomes %s', (stage, paid, next) =>
  expect(stageAfterResult(stage, paid)).toBe(next),
);

test.each([
  ['placing', true, 0, 'reuse'],
  ['paying', true, 0, 'reuse'],
  ['unpaid', true, 0, 'reuse'],
  ['unpaid', true, HOUR, 'ignore'],
  ['unpaid', false, 0, 'ignore'],
  ['reported', true, 48 * HOUR, 'wait'],
  ['reported', false, 0, 'wait'],
  ['reported', false, HOUR, 'ignore'],
  ['closed', true, 0, 'ignore'],
])('a %s order, same intent: %s, %i ms old: %s', (stage, same, age, plan) =>
  expect(planFor(stage, same, age)).toBe(plan),
);

test.each([
  ['placing', HOUR, false, false],
  ['paying', 0, true, true],
  ['paying', HOUR, true, false],
  ['unpaid', 24 * HOUR, true, false],
  ['reported', 24 * HOUR, true, true],
  ['closed', HOUR, false, false],
])('a %s order, %i ms old, is kept: %s, and warned of: %s', (stage, age, kept, warned) =>
  expect([isWorthKeeping(stage, age), mayBePaid(stage, age)]).toEqual([kept, warned]),
);

test.each([
  [1, 'checking'],
  [2, 'polling'],
  [21, 'polling'],
  [22, 'waiting'],
])('after %i PENDING answers it is %s', (checks, phase) => expect(phaseWhilePending(checks)).toBe(phase));
