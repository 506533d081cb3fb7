import { afterEach, describe, expect, it, vi } from 'vitest';
import { SLOW_MS } from '../../simulator/host/faults';
import { createHost } from '../../simulator/host/host';
import { ENDINGS, LATE_MS } from '../../simulator/host/payment';
import { catalogue } from '../../src/contract/bridge/catalogue';

const customer = {
  token: 'first',
  customerId: '7',
  phone: '0900000001',
  fullname: 'Khách Mẫu Một',
  tracking: {},
};
const HOSTS = { v1: ['android', '8.10.0'], v2: ['ios', '9'], v3: ['flutter', '7.2.0'] } as const;

function start(protocol: keyof typeof HOSTS = 'v2') {
  const [platform, version] = HOSTS[protocol];
  const sandbox = {
    token: vi.fn(async () => ({ ...customer, token: 'second' })),
    expire: vi.fn(),
    settle: vi.fn(async () => {}),
  };
  const webView = { deliver: vi.fn(), setVisible: vi.fn() };
  const host = createHost({
    sandbox,
    persona: 'new',
    customer,
    version,
    platform,
    webView,
    unattended: true,
  });
  const send = ({ type, legacy = type }: { type: string; legacy?: string }, params = {}) =>
    host.receive(
      JSON.stringify(
        protocol === 'v1'
          ? { action: legacy, ...params }
          : { id: 'm1', type, metaData: JSON.stringify(params) },
      ),
    );
  const replies = () =>
    webView.deliver.mock.calls.map(([{ callback, argument }]) => {
      const envelope = typeof argument === 'string' ? JSON.parse(argument) : argument;
      return { callback, ...envelope, payload: envelope.data ?? JSON.parse(envelope.metaData) };
    });
  return { host, sandbox, webView, send, replies };
}

afterEach(() => void vi.useRealTimers());

describe.each(['v1', 'v2', 'v3'] as const)('a %s host', (protocol) => {
  it.each(catalogue.filter(({ reply }) => reply))('answers $type in its shape', async (message) => {
    const { host, send, replies } = start(protocol);
    await send(message);
    await host.phone.screen.value?.finish(ENDINGS.pay);
    const [reply, ...others] = replies();
    expect(others).toEqual([]);
    expect(reply).toMatchObject(
      protocol === 'v1'
        ? { callback: message.reply!.callback, action: message.legacy }
        : {
            callback: protocol === 'v2' ? 'resultToWebkit' : 'resultFlutterApp',
            id: 'm1',
            type: message.type,
          },
    );
    expect(reply).toMatchObject({ status: 1, ver: protocol });
    expect(message.reply!.shape.create(reply.payload)).toMatchObject(reply.payload);
  });

  it('acts on every message that expects no answer, and sends none', async () => {
    const { host, send, replies } = start(protocol);
    for (const message of catalogue.filter(({ reply }) => !reply)) {
      expect(host.answers).toHaveProperty(message.type);
      await send(message);
    }
    expect(replies()).toEqual([]);
  });

  it("logs and ignores junk and the other protocol's form", async () => {
    const { host, replies } = start(protocol);
    const other = protocol === 'v1' ? '{"type":"getToken"}' : '{"action":"getToken"}';
    for (const text of [other, '', '{', 'null', '[]', '{"type":"toString","action":"toString"}']) {
      await host.receive(text);
    }
    expect(replies()).toEqual([]);
    expect(host.log.value.map(({ name }) => name)).toEqual(Array(6).fill('unreadable'));
  });
});

describe('payment', () => {
  it.each([
    ['pay', [{ outcome: 'SUCCESS' }], 'success', 'T1'],
    ['late', [{ outcome: 'SUCCESS', delayMs: LATE_MS }], 'success', 'T1'],
    ['fail', [{ outcome: 'FAIL' }], 'fail', '0000'],
    ['cancel', [], 'cancel', '0000'],
    ['leave', [], undefined, undefined],
    ['payAndLeave', [{ outcome: 'SUCCESS' }], undefined, undefined],
  ])('%s tells the bank %j and the page %s', async (ending, bank, status_type, trans_id) => {
    for (const [type, data, orderId, result] of [
      [
        'paymentV2',
        { trans_id: 'T1', order_id: 'O1' },
        'O1',
        { status_type, trans_id: 'T1', order_id: 'O1' },
      ],
      [
        'paymentNewBill',
        { trans_id: 'T1', paymentType: 'BILLING' },
        'T1',
        { status_type, trans_id: 'T1', order_id: 'T1' },
      ],
      ['payment', { trans_id: 'T1' }, 'T1', { trans_id, order_id: 'T1' }],
    ]) {
      const { host, sandbox, webView, send, replies } = start();
      await send({ type }, { data });
      await host.phone.screen.value.finish(ENDINGS[ending]);
      expect(sandbox.settle.mock.calls.flat()).toEqual(bank.map((request) => ({ orderId, ...request })));
      expect(replies().map(({ payload }) => payload)).toEqual(status_type ? [result] : []);
      expect(webView.setVisible.mock.calls.flat()).toEqual([false, true]);
    }
  });

  it.each([
    ['paymentV2', { total_payment: 70_000, voucher_discount: 30_000 }],
    ['payment', { total_amount: 70_000, promo_value: -30_000 }],
  ])('shows the discount of %s, so that the lines add up', async (type, data) => {
    const { host, send } = start();
    await send({ type }, { data: { ...data, items: [{ title: 'Hàng mẫu', amount: 100_000 }] } });
    expect(host.phone.screen.value.bill).toMatchObject({
      lines: [{ amount: 100_000 }, { amount: -30_000 }],
      total: 70_000,
    });
  });

  it('is cancelled by device back, which otherwise goes to the page', async () => {
    const { host, send, replies } = start();
    await send({ type: 'paymentV2' });
    await host.back();
    await host.back();
    expect(replies()).toMatchObject([{ payload: { status_type: 'cancel' } }, { type: 'backDevice' }]);
  });
});

describe('faults', () => {
  it.each([
    ['silent', 0, 0],
    ['slow', 0, 1],
    ['repetitive', 2, 3],
    ['garbled', 3, 3],
  ])('a %s host sends %i replies at once and %i in all', async (fault, atOnce, inAll) => {
    vi.useFakeTimers();
    const { host, send, webView } = start();
    host.faults.replies = fault;
    await send({ type: 'getToken' });
    expect(webView.deliver).toHaveBeenCalledTimes(atOnce);
    vi.advanceTimersByTime(SLOW_MS);
    expect(webView.deliver).toHaveBeenCalledTimes(inAll);
  });

  it.each([
    ['none', 'second'],
    ['stuck', 'first'],
    ['missing', ''],
  ])('with the token fault %s, tokenExpire gives "%s"', async (fault, token) => {
    const { host, send, replies } = start();
    host.faults.token = fault;
    await send({ type: 'tokenExpire' });
    expect(replies()[0].payload.token).toBe(token);
  });

  it('reports failure when its own back end is away', async () => {
    const { sandbox, send, replies } = start();
    sandbox.token.mockRejectedValue(new Error('away'));
    await send({ type: 'tokenExpire' });
    expect(replies()).toMatchObject([{ status: 0 }]);
  });
});
