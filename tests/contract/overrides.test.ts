import { expect, test } from 'vitest';
import { toOurNames, toTheirNames } from '../../src/contract/overrides';
import { checkSettings } from '../../tools/settings/check-settings';

test.each([
  [{ detail: 'data' }, { status: 1, detail: [1] }, { status: 1, data: [1] }],
  [{ detail: 'data', 'detail.a': 'b' }, { detail: [{ a: 1, c: 2 }] }, { data: [{ b: 1, c: 2 }] }],
  [
    { a: 'b', b: 'a' },
    { a: 1, b: 2 },
    { a: 2, b: 1 },
  ],
  [{ 'x.a': 'b' }, { a: 1, x: null }, { a: 1, x: null }],
])('%j turns our names into theirs, and back', (renames, ours, theirs) => {
  expect(toTheirNames(ours, renames)).toEqual(theirs);
  expect(toOurNames(theirs, renames)).toEqual(ours);
});

test('a renamed field wins over another of our name', () => {
  expect(toOurNames({ code: 1, status: 'OK' }, { status: 'code' })).toEqual({ status: 1 });
});

test('settings without a difference carry nothing', () => {
  expect(checkSettings({ calls: {} }).settings).not.toHaveProperty('calls');
});

test.each([
  [[], 'calls must be an object'],
  [{ order_history: {} }, 'Did you mean "purchase.getHistory"?'],
  [{ 'purchase.getHistory': { path: 'https://other.example/x' } }, "must be a path on the API's origin"],
  [{ 'purchase.getHistory': { path: '//other.example/x' } }, "must be a path on the API's origin"],
  [{ 'purchase.getHistory': { fields: {} } }, 'The keys here are: path, request, answer'],
  [{ 'purchase.getHistory': { answer: { paymentStatus: 'x' } } }, 'detail.paymentStatus'],
  [{ 'purchase.getHistory': { answer: { detail: 'a.b' } } }, 'one name without dots'],
  [{ 'purchase.getHistory': { answer: { detail: 'x', msg: 'x' } } }, 'two fields'],
  [{ 'purchase.createStandaloneOrder': { answer: { 'detail.order_id': 'id' } } }, 'cannot rename'],
  [{ 'collaborator.downloadReport': { path: '/x' } }, 'only the prefixes'],
])('the setting %j is refused with its fix', (calls, problem) => {
  expect(checkSettings({ calls }).problems).toEqual([expect.stringContaining(problem)]);
});
