// The sandbox's own routes, under /sandbox. They exist for the simulator and for tests, and never in production.

/** `GET /sandbox/personas` → `{personas}`. */
export interface Persona {
  id: string;
  /** The state that this sample customer shows. */
  description: string;
}

/** `POST /sandbox/token`. */
export interface TokenRequest {
  persona: string;
  /** Makes a new customer in the persona's state, whom nobody else uses. */
  fresh?: boolean;
  /** A customer made earlier with `fresh`. */
  customerId?: string;
  appVersion?: string;
  /** Seconds; a negative number gives a token that has already expired. */
  expiresIn?: number;
}

export interface TokenAnswer {
  /** An app token. */
  token: string;
  customerId: string;
  phone: string;
  fullname: string;
  /** The payload with which a host answers `getTracking`. */
  tracking: Record<string, string>;
}

/** `POST /sandbox/payment`: plays the payment gateway, which sends the signed webhook after `delayMs`. */
export interface GatewayRequest {
  orderId: string;
  outcome: 'SUCCESS' | 'FAIL';
  delayMs?: number;
}

/** `POST /sandbox/expire`: this customer's tokens of that kind, issued until now, count as expired. */
export interface ExpireRequest {
  customerId: string;
  token: 'app' | 'web' | 'refresh';
}

/** `POST /sandbox/clock` moves the time by which subscriptions age; it and `GET` answer a `ClockAnswer`. */
export interface ClockRequest {
  advanceDays?: number;
  reset?: boolean;
}

export interface ClockAnswer {
  now: string;
  offsetDays: number;
}

/** `GET /sandbox/telemetry?customerId=` → `{entries}`, newest first. */
export interface TelemetryEntry {
  id: number;
  kind: 'event' | 'error';
  at: string;
  body: unknown;
}

/** `POST /sandbox/link {kind}` → `{url}`: a path with a fresh link token. */
export type LinkKind = 'slip' | 'incident';
