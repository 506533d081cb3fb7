import type { Shape } from '../json';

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
  /** Other names under which host apps know it. */
  aliases?: string[];
  /** What the host does, as the reference says it. */
  purpose: string;
  params?: Shape<Params>;
  /** Absent for a message that expects no answer. `callback` is where a v1 host answers. */
  reply?: { shape: Shape<Reply>; callback: Callback; limit: number };
}

export type AnyMessage = Message<unknown, unknown>;

export const defineMessage = <Params = void, Reply = undefined>(
  entry: Omit<Message<Params, Reply>, 'legacy'> & { legacy?: string },
): Message<Params, Reply> => ({ legacy: entry.type, ...entry });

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
