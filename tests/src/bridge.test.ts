import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { catalogue } from '../../src/contract/bridge/catalogue';
import { getLocation, operationComplete, otp, scanCode } from '../../src/contract/bridge/extras';
import { CALLBACKS } from '../../src/contract/bridge/message';
import { paymentV2 } from '../../src/contract/bridge/pay';
import { fakeHost } from '../support/fake-host';
import { blankPage, pass } from '../support/open-page';

async function bridge(version = '9.1.0') {
  const { host } = blankPage();
  host.replies = {};
  const inbox = await import('../../src/bridge/inbox');
  inbox.installCallbacks();
  (await import('../../src/bridge/protocol')).host.version = version;
  return { host, ...inbox, ...(await import('../../src/bridge/send')) };
}

describe('protocols', () => {
  test.each([
    ['8.10.0', { action: 'successNoti', message: 'Xong' }],
    ['9', { id: expect.any(String), type: 'operationComplete', metaData: '{"message":"Xong"}' }],
    [
      '',
      {
        id: expect.any(String),
        type: 'operationComplete',
        metaData: '{"message":"Xong"}',
        action: 'successNoti',
        message: 'Xong',
      },
    ],
  ])('app %j gets its own form', async (version, wire) => {
    const { host, send } = await bridge(version);
    await send(operationComplete, { message: 'Xong' });
    expect(host.sent).toEqual([wire]);
  });

  test('an answer on the cross-platform channel selects the new form, whatever the version', async () => {
    const { host, send } = await bridge('7.2.0');
    window.resultFlutterApp({ type: 'anything' });
    await send(operationComplete, { message: 'Xong' });
    expect(Object.keys(host.sent[0])).toEqual(['id', 'type', 'metaData']);
  });

  test('the shell is tried first, then iOS, then Android', async () => {
    const { host: android, send } = await bridge();
    const [ios, shell] = [fakeHost(), fakeHost()];
    await send(operationComplete, { message: '1' });
    vi.stubGlobal('webkit', { messageHandlers: { HostApp: ios } });
    await send(operationComplete, { message: '2' });
    vi.stubGlobal('flutterChannel', shell);
    await send(operationComplete, { message: '3' });
    expect([android, ios, shell].map((host) => host.params('operationComplete'))).toEqual(
      ['1', '2', '3'].map((message) => [{ message }]),
    );
  });
});

describe('answers', () => {
  test.each([
    ['by id', (id) => window.resultGame({ id, metaData: '{"code":"A"}' })],
    ['by type, as text', () => window.resultToWebkit('{"type":"scanCode","data":{"code":"A"}}')],
    ['by action', () => window.resultToWebkit({ action: 'scanCode', data: '{"code":"A"}' })],
    ['by callback', () => window.resultScanCode({ status: 1, data: { code: 'A' } })],
  ])('are matched %s', async (_, answer) => {
    const { host, send } = await bridge();
    const call = send(scanCode);
    answer(host.sent[0].id);
    expect(await call).toEqual({ ok: true, value: { code: 'A' } });
  });

  test('parallel calls keep their own answers, in any order and with repeats', async () => {
    const { host, send } = await bridge();
    const calls = [send(otp, { phone: '1' }), send(otp, { phone: '2' })];
    host.answer(host.sent[1], { otp: 'two' });
    host.answer(host.sent[1], { otp: 'two' });
    host.answer(host.sent[0], { otp: 'one' });
    expect((await Promise.all(calls)).map(({ value }) => value.otp)).toEqual(['one', 'two']);
  });

  test('v1 calls of one kind take turns, so a repeat is not the next one’s answer', async () => {
    const { host, send } = await bridge('7.2.0');
    const calls = [send(otp, { phone: '1' }), send(otp, { phone: '2' })];
    await pass(1000);
    expect(host.sent).toHaveLength(1);
    host.answer(host.sent[0], { otp: 'one' });
    await pass(50);
    host.answer(host.sent[0], { otp: 'one' });
    await pass(300);
    host.answer(host.sent[1], { otp: 'two' });
    expect((await Promise.all(calls)).map(({ value }) => value.otp)).toEqual(['one', 'two']);
  });

  test('may come before postMessage returns', async () => {
    const { host, send } = await bridge();
    host.postMessage = (json) => host.answer(JSON.parse(json), { code: 'A' });
    expect(await send(scanCode)).toMatchObject({ ok: true });
  });

  test('garbage is ignored, and the real answer still counts', async () => {
    const { host, send } = await bridge();
    const call = send(scanCode);
    for (const garbage of ['{', '', null, 7, [], {}, { id: host.sent[0].id, metaData: '{oops' }])
      window.resultScanCode(garbage);
    host.answer(host.sent[0], { code: 'A' });
    expect(await call).toEqual({ ok: true, value: { code: 'A' } });
  });

  test('no input makes a callback throw', async () => {
    await bridge();
    const envelope = fc.dictionary(
      fc.constantFrom('id', 'type', 'action', 'status', 'metaData', 'data'),
      fc.anything(),
    );
    fc.assert(
      fc.property(
        fc.constantFrom(...CALLBACKS),
        fc.oneof(fc.anything(), fc.json(), envelope),
        (name, input) => {
          expect(() => window[name](input)).not.toThrow();
        },
      ),
      { seed: 4, numRuns: 500 },
    );
  });
});

describe('every call ends', () => {
  test('messages wait for a host that appears a second late', async () => {
    const { host, send } = await bridge();
    vi.stubGlobal('HostApp', undefined);
    const call = send(operationComplete, { message: 'Xong' });
    await pass(1000);
    vi.stubGlobal('HostApp', host);
    await pass(50);
    expect(await call).toMatchObject({ ok: true });
    expect(host.sent).toHaveLength(1);
  });

  test.each([
    ['NO_HOST', () => vi.stubGlobal('HostApp', undefined)],
    ['TIMEOUT', () => {}],
    ['HOST_FAILED', (host) => (host.postMessage = (json) => host.answer(JSON.parse(json), {}, 0))],
    ['HOST_FAILED', (host) => (host.postMessage = () => JSON.parse('{'))],
    ['BAD_REPLY', (host) => (host.replies.getLocation = () => ({ latitude: 'north' }))],
  ])('in %s', async (code, arrange) => {
    const { host, send } = await bridge();
    arrange(host);
    const call = send(getLocation);
    await pass(60_000);
    expect(await call).toMatchObject({ ok: false, code });
  });

  test.each(['7.2.0', '9.1.0'])(
    'for the whole catalogue, sent at once to a silent %s host',
    async (version) => {
      const { send } = await bridge(version);
      const calls = catalogue.map((message) => send(message, {}));
      await vi.runAllTimersAsync();
      expect((await Promise.all(calls)).map(({ ok, code }) => ok || code)).toEqual(
        catalogue.map(({ reply }) => !reply || 'TIMEOUT'),
      );
    },
  );

  test('a payment outlasts twenty minutes in the background', async () => {
    const { host, send } = await bridge();
    const call = send(paymentV2, { data: {} });
    await pass(20 * 60_000);
    host.answer(host.sent[0], { status_type: 'success' });
    expect(await call).toMatchObject({ ok: true });
  });
});

test('chat and auto-pay open their native screens', async () => {
  const { host } = await bridge();
  const { openAutoPay, openChat } = await import('../../src/shell/native-screens');
  await Promise.all([openChat(), openAutoPay('SAFE'), openAutoPay('TV')]);
  expect(host.params('callScreen')).toEqual([
    { actionType: 'go_to_screen', dataAction: 'CHAT' },
    { actionType: 'go_to_screen', dataAction: 'AUTOPAY_DETAIL', data: { autoPayType: 'SAFE' } },
    { actionType: 'go_to_screen', dataAction: 'AUTOPAY_MANAGE', data: { autoPayType: 'TV' } },
  ]);
});
