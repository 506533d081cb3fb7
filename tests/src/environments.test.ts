import { screen } from '@testing-library/preact';
import { expect, test, vi } from 'vitest';
import { ok } from '../support/fake-api';
import { fakeHost } from '../support/fake-host';
import { address, blankPage, BUY, pass, writeSettings } from '../support/open-page';
import { anyCall } from '../support/paths';

const HOSTS = { local: 'localhost', staging: 'test.example.com', production: 'app.example.com' };
const environments = Object.fromEntries(
  Object.keys(HOSTS).map((name) => [name, { api: `https://${name}-api.example.com`, domain: '' }]),
);

async function openOn(environment, query = '', host = fakeHost()) {
  const page = blankPage({ path: `${BUY}/history${query}`, answers: { order_history: ok([]) }, host });
  writeSettings({ stagingHosts: [HOSTS.staging], environments });
  const real = location;
  vi.stubGlobal(
    'location',
    new Proxy({}, { get: (_, name) => (name === 'hostname' ? HOSTS[environment] : real[name]) }),
  );
  const openConsole = vi.fn();
  vi.doMock('eruda', () => ({ default: { init: openConsole } }));
  await import('../../src/start');
  await pass();
  return { ...page, consoles: openConsole.mock.calls.length };
}

test.each([
  ['local', '', 0],
  ['local', '?testDevtools=1', 1],
  ['staging', '', 1],
  ['production', '?testDevtools=1', 0],
])('%s with %j calls its own API, and opens the console %i times', async (environment, query, times) => {
  const { api, consoles } = await openOn(environment, query);
  expect([new Set(api.calls.map(({ url }) => new URL(url).origin)), consoles]).toEqual([
    new Set([environments[environment].api]),
    times,
  ]);
});

test('production ignores ?test=, and still takes it out of the address bar', async () => {
  const { api } = await openOn('production', '?test=given');
  expect([api.named('auth')[0].headers.TOKEN, address()]).toEqual(['app-1', `${BUY}/history`]);
});

test('production renews a missing token with no notice', async () => {
  const host = fakeHost();
  host.replies.getToken = () => ({});
  const { api } = await openOn('production', '', host);
  expect([api.named('auth')[0].headers.TOKEN, screen.queryByText(/đang được gia hạn/)]).toEqual([
    'app-2',
    null,
  ]);
});

test.each([
  [true, 'key'],
  [false, undefined],
])('with the setting idempotencyKey %s, an order carries %s', async (idempotencyKey, header) => {
  const { api } = blankPage({ answers: { create: ok() } });
  writeSettings({ idempotencyKey });
  await import('../../src/start');
  void (await import('../../src/session/call')).callForEnvelope(anyCall('/create'), {}, 'key');
  await pass();
  expect(api.named('create')[0].headers['Idempotency-Key']).toBe(header);
});
