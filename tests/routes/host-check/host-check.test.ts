import { fireEvent, screen } from '@testing-library/preact';
import { expect, test, vi } from 'vitest';
import { createHost } from '../../../simulator/host/host';
import { ENDINGS } from '../../../simulator/host/payment';
import { callPage } from '../../../simulator/host/web-view';
import { refused, silence, unreachable } from '../../support/fake-api';
import { jwt } from '../../support/fake-host';
import { blankPage, pass, tap } from '../../support/open-page';

const customer = {
  token: 'secret-1',
  customerId: '7',
  phone: '0900000001',
  fullname: 'Khách Mẫu',
  tracking: {},
};

/** Runs the checks that need no hand, in the simulator's host. `wire` may spoil what that host sends. */
async function run({
  faults = {},
  answers = {},
  wire = (one) => one,
  beforeStart = () => {},
  onReload = () => {},
  ...app
} = {}) {
  const host = createHost({
    sandbox: { token: async () => ({ ...customer, token: 'secret-2' }), expire: vi.fn(), settle: vi.fn() },
    ...{ persona: 'new', customer, version: '9.1.0', platform: 'android' },
    faults: { replies: 'none', token: 'none', ...faults },
    webView: {
      deliver: (delivery) => void setTimeout(() => callPage(window, wire(delivery))),
      setVisible: () => document.dispatchEvent(new Event('visibilitychange')),
    },
    ...app,
  });
  const channel = { postMessage: (text) => void host.receive(text) };
  async function load() {
    const page = blankPage({ path: '/host-check', answers, host: channel });
    await import('../../../src/start');
    await pass();
    return page;
  }
  const { reload } = await load();
  await beforeStart();
  await tap('Start');
  for (let second = 0; second < 40 && !reload.mock.calls.length; second++) await pass(1_000);
  if (onReload(channel) !== 'drop') await load();
  await pass(11_000);
  return host;
}

const failures = () =>
  Object.fromEntries(
    [...document.querySelectorAll('li')]
      .filter((row) => row.querySelector('.callout')?.textContent)
      .map((row) => [row.querySelector('strong').textContent, row.querySelector('.badge').textContent]),
  );

const skipToPayment = async () => {
  while (!screen.queryByText('Open a payment')) await tap('Skip');
  await tap('Open a payment');
};

const rewriting = (pattern, replacement) => (delivery) => ({
  ...delivery,
  argument: delivery.argument.replace(pattern, replacement),
});
const accepting =
  (...tokens) =>
  ({ headers }) =>
    tokens.includes(headers.TOKEN) ? { status: 1, token: 'web', refresh_token: '' } : refused('');
const everyReply = (fault) => ({ Token: fault, 'Device info': fault, Renewal: fault });

test.each([
  ['a silent host', { faults: { replies: 'silent' } }, everyReply('no reply')],
  ['a garbled host', { faults: { replies: 'garbled' } }, everyReply('unreadable reply')],
  ['a repetitive host', { faults: { replies: 'repetitive' } }, everyReply('repeated reply')],
  [
    'a repetitive v1 host',
    { faults: { replies: 'repetitive' }, version: '7.2.0' },
    everyReply('repeated reply'),
  ],
  ['a slow host', { faults: { replies: 'slow' } }, { Token: 'slow reply', 'Device info': 'slow reply' }],
  ['a missing token', { faults: { token: 'missing' } }, { Token: 'no token', Renewal: 'token not renewed' }],
  ['a stuck token', { faults: { token: 'stuck' } }, { Renewal: 'token not renewed' }],
  ['no network', { answers: { auth: unreachable } }, { 'Sign-in': 'API unreachable' }],
  ['a dead connection', { answers: { auth: silence } }, { 'Sign-in': 'API unreachable' }],
  [
    'a token that the API refuses',
    { answers: { auth: refused('') } },
    { 'Sign-in': 'token refused', Renewal: 'new token refused' },
  ],
  [
    'a renewal that the API refuses',
    { answers: { auth: accepting('secret-1') } },
    { Renewal: 'new token refused' },
  ],
  [
    'a renewal of "null"',
    { answers: { auth: accepting('secret-1', 'secret-2') }, wire: rewriting('secret-2', 'null') },
    { Renewal: 'new token refused' },
  ],
  ['a token of "null"', { wire: rewriting('secret-1', 'null') }, { Token: 'no token' }],
  [
    'a channel that is deaf after a reload',
    { onReload: (channel) => (channel.postMessage = () => {}) },
    { Reload: 'channel lost' },
  ],
  [
    'a new app without its setting',
    { version: '1.0.0', newestApp: true },
    { Protocol: 'wrong protocol', Renewal: 'no reply' },
  ],
  [
    'an app with no version',
    { version: 'beta', newestApp: true },
    { 'Device info': 'no version', Protocol: 'wrong protocol', Renewal: 'no reply' },
  ],
  ['nothing in a new app that says so', { version: '1.0.0+newest', newestApp: true }, {}],
  ['a short phone', { customer: { ...customer, phone: '090' } }, { 'Device info': 'wrong phone' }],
  ['replies without ids', { wire: rewriting(/"id":".*?","type"/s, '"type"') }, { Protocol: 'id not echoed' }],
  ['replies of failure', { wire: rewriting('"status":1', '"status":0') }, everyReply('refused by the app')],
  ['a dropped reload', { onReload: () => 'drop' }, { Reload: 'reload dropped' }],
  ['cleared storage', { onReload: () => localStorage.clear() }, { Storage: 'storage lost' }],
  [
    'a channel for one load',
    { onReload: (channel) => delete channel.postMessage },
    { Reload: 'channel lost' },
  ],
])('names %s, and nothing else', async (_, options, expected) => {
  await run(options);
  expect(failures()).toEqual(expected);
});

test('asks the API although a sign-in is stored for the token', async () => {
  await run({
    answers: { auth: refused('') },
    beforeStart: async () => {
      const { keepTokens } = await import('../../../src/session/tokens');
      keepTokens({ app: customer.token, web: jwt({ exp: Date.now() / 1000 + 900 }), refresh: '' });
    },
  });
  expect(failures()['Sign-in']).toBe('token refused');
});

test('leaves a renewal untried when the API cannot judge its token', async () => {
  await run({ answers: { auth: unreachable } });
  expect(screen.getByText('Renewal').nextElementSibling.textContent).toBe('untried');
});

test('takes a new token through initServices for a renewal', async () => {
  const unasked = JSON.stringify({ type: 'initServices', data: { token: 'secret-2' } });
  await run({
    wire: (one) =>
      one.argument.includes('tokenExpire') ? { callback: 'initServices', argument: unasked } : one,
  });
  expect([failures(), screen.getByText(/came through initServices/)]).toEqual([{}, expect.anything()]);
});

test.each([
  ['a cancellation', {}, ENDINGS.cancel, {}],
  ['a legacy cancellation', { version: '7.2.0' }, ENDINGS.cancel, {}],
  ['success', {}, { report: 'success' }, { Payment: 'false success' }],
  ['another order', { wire: rewriting(/SAMPLE-ORDER/g, 'X') }, ENDINGS.cancel, { Payment: 'wrong order' }],
])('judges a payment that ends in %s', async (_, options, ending, expected) => {
  const host = await run(options);
  await skipToPayment();
  await host.phone.screen.value.finish(ending);
  await pass(2_000);
  expect(failures()).toEqual(expected);
  expect(screen.getByText(/^\d+ passed, \d failed, 6 untried$/)).toBeTruthy();
});

test('the report has each failure with its fix, what was not reached, and nothing of the customer', async () => {
  await run({ faults: { token: 'stuck' } });
  await tap('Nothing happens');
  const setData = vi.fn();
  document.execCommand = () => fireEvent.copy(document, { clipboardData: { setData } });
  await tap('Copy the report');
  const [, report] = setData.mock.calls[0];
  expect(report).toMatch(/^Host check: 7 passed, 2 failed, 6 untried\n/);
  expect(report).toMatch(/FAIL Renewal: token not renewed.*\n {2}Fix: On tokenExpire/);
  expect(report).toMatch(
    /FAIL Back: back not passed.*\n {2}Fix: Send backDevice.*\nUNTRIED Insets: Not reached/,
  );
  expect(report).not.toMatch(/secret|0900000001|Khách/);
});

test('outside an app, the channel fails and nothing passes', async () => {
  blankPage({ path: '/host-check', host: {} });
  await import('../../../src/start');
  await pass();
  await tap('Start');
  await pass(4_000);
  expect(failures()).toEqual({ Channel: 'no channel' });
  expect(screen.getByText('0 passed, 1 failed, 14 untried')).toBeTruthy();
});
