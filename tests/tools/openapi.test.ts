import { Validator } from '@seriousme/openapi-schema-validator';
import { expect, test } from 'vitest';
import { features } from '../../server/app';
import { sandbox } from '../../server/sandbox/sandbox';
import { calls } from '../../src/contract/calls';
import { defaultSettings } from '../../src/contract/default-settings';
import { declarations } from '../../tools/api/declarations';
import { describeApi } from '../../tools/api/openapi';
import { checkSettings } from '../../tools/settings/check-settings';
import { expectDescribed } from '../server/described';
import { servicePath } from '../support/paths';

const { settings: own } = checkSettings({
  names: { svc: 'guard' },
  environments: { production: { api: 'https://api.example.com' } },
  calls: {
    'purchase.getHistory': { path: '/v2/orders', answer: { 'detail.paymentStatus': 'payment_status' } },
  },
});

test.each([defaultSettings, own])('a standard validator takes the description', async (settings) => {
  const validator = new Validator();
  expect(await validator.validate(JSON.parse(JSON.stringify(describeApi(settings, '1.0.0'))))).toEqual({
    valid: true,
  });
  expect(validator.version).toBe('3.1');
  expect(() => validator.resolveRefs()).not.toThrow();
});

test("it has the operator's hosts, names, paths and fields", () => {
  const { servers, paths, components, webhooks } = describeApi(own, '1.0.0');
  expect(servers).toContainEqual({ url: 'https://api.example.com', description: 'production' });
  expect(Object.keys(paths)).toEqual(
    expect.arrayContaining(['/v2/orders', '/api/shopping-v2/v1/public/web/events-guard']),
  );
  expect(components.schemas['purchase.getHistory.answer'].properties.detail.items.required).toContain(
    'payment_status',
  );
  expect(Object.keys(paths).filter((path) => path.startsWith('/sandbox'))).toEqual([]);
  expect(webhooks).toHaveProperty(['subscription.activated']);
});

test('every call is reachable from a path', () => {
  const paths = JSON.stringify(describeApi(defaultSettings, '1.0.0').paths);
  const missing = calls.filter(
    ({ name, call }) => !call.sandbox && !paths.includes(call.file ? `"${name}"` : `/${name}.answer`),
  );
  expect(missing.map(({ name }) => name)).toEqual([]);
});

test('the check of real answers refuses one that differs', () => {
  const check = (answer) => () =>
    expectDescribed(defaultSettings, servicePath(defaultSettings), { type_request: 'order_history' }, answer);
  expect(check({ status: 1, detail: [] })).not.toThrow();
  expect(check({ status: 1, data: [] })).toThrow("must have required property 'detail'");
});

test("the sandbox answers the table's sandbox entries, and no feature does", () => {
  const marks = ({ handlers = [] }) => handlers.map(({ entry }) => entry.sandbox);
  expect(marks(sandbox.feature)).not.toContain(undefined);
  expect(Object.values(features).flatMap(marks)).not.toContain(true);
});

test('the server has exactly one handler for each entry of the table', () => {
  const handled = [...Object.values(features), sandbox.feature].flatMap(({ handlers = [] }) =>
    handlers.map(({ entry }) => calls.find(({ call }) => call === entry)?.name ?? entry.path),
  );
  expect(handled.sort()).toEqual(
    calls
      .filter(({ call }) => !call.variant)
      .map(({ name }) => name)
      .sort(),
  );
});

test("the declarations have each call's bodies", () => {
  expect(declarations(defaultSettings)).toContain(
    `'purchase.checkContract': { request: { "type_request": "check_contract"; "data": { "ObjId": number } }; answer: { "status": number;`,
  );
});
