import type { Delivery } from './protocol';

export type ReplyFault = 'none' | 'silent' | 'slow' | 'repetitive' | 'garbled';

/** `missing`: the app has no token to give. `stuck`: asked for a new one, it gives the old one again. */
export type TokenFault = 'none' | 'missing' | 'stuck';

export interface Faults {
  replies: ReplyFault;
  token: TokenFault;
}

/** Just inside the time that the pages allow for a token. */
export const SLOW_MS = 3_000;

/** What a faulty host sends in place of one good reply, and how long after. */
export function distort(delivery: Delivery, fault: ReplyFault): (Delivery & { afterMs: number })[] {
  const { callback, argument } = delivery;
  const text = typeof argument === 'string' ? argument : JSON.stringify(argument);
  switch (fault) {
    case 'none':
      return [{ ...delivery, afterMs: 0 }];
    case 'silent':
      return [];
    case 'slow':
      return [{ ...delivery, afterMs: SLOW_MS }];
    case 'repetitive':
      return [0, 0, 500].map((afterMs) => ({ ...delivery, afterMs }));
    case 'garbled':
      return [text.slice(0, text.length >> 1), '<html>', 'null'].map((junk) => ({
        callback,
        argument: junk,
        afterMs: 0,
      }));
  }
}
