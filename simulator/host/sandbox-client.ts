import type * as Sandbox from '../../src/contract/sandbox';
import type { Settings } from '../../src/contract/settings';
import type { SiteManifest } from '../../src/contract/site';

export type SandboxClient = ReturnType<typeof sandboxClient>;

/** Stands in for the app's own back end and for the bank. */
export function sandboxClient(origin: string) {
  async function call<Answer>(path: string, body?: object): Promise<Answer> {
    const post = {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
    };
    const response = await fetch(origin + path, body && post);
    const text = await response.text();
    if (!response.ok) throw new Error(`${path} answered ${response.status}: ${text.slice(0, 200)}`);
    return JSON.parse(text || '{}') as Answer;
  }
  const entriesAt =
    <Entry>(path: string) =>
    async (customerId: string) =>
      (await call<{ entries: Entry[] }>(`${path}?customerId=${encodeURIComponent(customerId)}`)).entries;
  return {
    settings: () => call<Settings>('/sandbox/settings'),
    manifest: () => call<SiteManifest>('/manifest.json'),
    personas: async () => (await call<{ personas: Sandbox.Persona[] }>('/sandbox/personas')).personas,
    token: (request: Sandbox.TokenRequest) => call<Sandbox.TokenAnswer>('/sandbox/token', request),
    settle: (request: Sandbox.GatewayRequest) => call<unknown>('/sandbox/payment', request),
    expire: (request: Sandbox.ExpireRequest) => call<unknown>('/sandbox/expire', request),
    clock: (request?: Sandbox.ClockRequest) => call<Sandbox.ClockAnswer>('/sandbox/clock', request),
    link: async (kind: Sandbox.LinkKind) => (await call<{ url: string }>('/sandbox/link', { kind })).url,
    telemetry: entriesAt<Sandbox.TelemetryEntry>('/sandbox/telemetry'),
    outbox: entriesAt<Sandbox.OutboxEntry>('/sandbox/outbox'),
  };
}
