import type { Struct } from 'superstruct';

/** The globals through which a host speaks to the page. */
export const CALLBACKS = [
  'resultAuth',
  'resultToWebkit',
  'resultUser',
  'resultPayment',
  'resultScanCode',
  'resultIdentityCard',
  'resultOTP',
  'resultPhoneBook',
  'resultGame',
  'resultDataBackToWebkit',
  'resultFlutterApp',
  'initServices',
] as const;
export type Callback = (typeof CALLBACKS)[number];

export type Protocol = 'v1' | 'v2' | 'v3';

/** How long a reply may take, in ms. A person may be away in a bank's app for many minutes. */
export const LIMITS = { token: 4_000, quick: 10_000, slow: 60_000, person: 1_800_000 } as const;

export interface Message<Params = void, Reply = undefined> {
  /** The name in v2 and v3. */
  type: string;
  /** The name in v1. */
  legacy: string;
  /** Absent for a message that expects no answer. `callback` is where a v1 host answers. */
  reply?: { shape: Pick<Struct<Reply>, 'create'>; callback: Callback; limit: number };
  /** Never set: it carries the type of the parameters. */
  params?: (params: Params) => void;
}

export const tell = <Params = void>(type: string, legacy = type): Message<Params> => ({ type, legacy });

/** Curried, so that `Params` can be given while `Reply` is inferred from the shape. */
export const ask =
  <Params = void>(type: string, legacy = type) =>
  <Reply>(
    shape: Pick<Struct<Reply>, 'create'>,
    callback: Callback,
    limit: number,
  ): Message<Params, Reply> => ({
    type,
    legacy,
    reply: { shape, callback, limit },
  });

/** What a host passes to a callback, as an object or as JSON text. The payload is `metaData` (JSON text) or `data`. */
export interface HostEnvelope {
  id?: string;
  type?: string;
  action?: string;
  /** 1 success, 0 failure. */
  status?: number;
  message?: string;
  metaData?: string;
  data?: unknown;
  ver?: Protocol;
}
