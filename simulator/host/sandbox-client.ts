import { callPath } from '../../src/contract/call';
import { startPayment } from '../../src/contract/gateways';
import type * as Sandbox from '../../src/contract/sandbox';
import type { Settings } from '../../src/contract/settings';
import type { SiteManifest } from '../../src/contract/site';
import type { Through } from './payment';

type SignedThrough = Through & { token: string };

/** The sandbox is set up with a real gateway, whose page only a person can use. */
export class RealGateway extends Error {
  constructor(readonly url: string) {
    super('This gateway is not a stand-in: pay on its own page.');
  }
}

export type SandboxClient = ReturnType<typeof sandboxClient>;

/** Stands in for the app's own back end and for the bank. */
export function sandboxClient(origin: string) {
  async function call<Answer>(path: string, body?: object, headers = {}): Promise<Answer> {
    const post = {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', ...headers },
      body: JSON.stringify(body),
    };
    const response = await fetch(origin + path, body && post);
    const text = await response.text();
    if (!response.ok) throw new Error(`${path} answered ${response.status}: ${text.slice(0, 200)}`);
    return JSON.parse(text || '{}') as Answer;
  }
  const settings = () => call<Settings>('/sandbox/settings');

  async function payUrl(order_id: string, { gateway, token }: SignedThrough) {
    const { msg, detail } = await call<{ msg: string; detail?: { pay_url?: string } }>(
      callPath(startPayment, await settings()),
      { order_id, gateway },
      { Authorization: `Bearer ${token}` },
    );
    if (!detail?.pay_url) throw new Error(`The server starts no payment: ${msg}`);
    if (new URL(detail.pay_url).origin !== origin) throw new RealGateway(detail.pay_url);
    return detail.pay_url;
  }

  /** Starts the payment as an app does, and sends the form on the stand-in's page as its customer would. */
  async function payThrough(
    { orderId, outcome, delayMs = 0 }: Sandbox.GatewayRequest,
    through: SignedThrough,
  ) {
    const { charge, notice, refund } = through;
    const pages = [await payUrl(orderId, through), ...(charge ? [await payUrl(orderId, through)] : [])];
    const form = { outcome: outcome === 'SUCCESS' ? 'pay' : 'decline', delayMs: String(delayMs) };
    const body = new URLSearchParams({ ...form, ...(notice && { notice }), ...(refund && { refund }) });
    for (const page of pages) {
      const { status } = await fetch(page, { method: 'POST', body, redirect: 'manual' });
      if (status >= 400) throw new Error(`The gateway's page answered ${status}`);
    }
  }

  const entriesAt =
    <Entry>(path: string) =>
    async (customerId: string) =>
      (await call<{ entries: Entry[] }>(`${path}?customerId=${encodeURIComponent(customerId)}`)).entries;
  return {
    settings,
    manifest: () => call<SiteManifest>('/manifest.json'),
    personas: async () => (await call<{ personas: Sandbox.Persona[] }>('/sandbox/personas')).personas,
    token: (request: Sandbox.TokenRequest) => call<Sandbox.TokenAnswer>('/sandbox/token', request),
    settle: (request: Sandbox.GatewayRequest, through?: SignedThrough) =>
      through ? payThrough(request, through) : call<unknown>('/sandbox/payment', request),
    expire: (request: Sandbox.ExpireRequest) => call<unknown>('/sandbox/expire', request),
    clock: (request?: Sandbox.ClockRequest) => call<Sandbox.ClockAnswer>('/sandbox/clock', request),
    autoPay: async (customerId: string, change?: { phone: string; on: boolean }) =>
      (await call<{ entries: Sandbox.Mandate[] }>('/sandbox/auto-pay', { customerId, ...change })).entries,
    addressLevels: async (levels?: Sandbox.AddressLevels) =>
      (await call<{ levels: Sandbox.AddressLevels }>('/sandbox/address-levels', { levels })).levels,
    link: async (kind: Sandbox.LinkKind) => (await call<{ url: string }>('/sandbox/link', { kind })).url,
    telemetry: entriesAt<Sandbox.TelemetryEntry>('/sandbox/telemetry'),
    outbox: entriesAt<Sandbox.OutboxEntry>('/sandbox/outbox'),
  };
}
