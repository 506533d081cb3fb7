import { type, unknown } from 'superstruct';
import { text } from '../contract/fields';
import { readAs, type Shape } from '../contract/json';
import { readStored, writeStored } from '../storage/json';
import { sessionStore } from '../storage/stores';
import { DRAFT_PREFIX } from './clear';
import { userPhone } from './store';

const Owned = type({ owner: text, value: unknown() });

/** A place for what a customer has typed. It outlives a reload and a new sign-in, but not going home or another customer. */
export function draftSlot<T>(name: string, shape: Shape<T>) {
  const key = DRAFT_PREFIX + name;
  return {
    read(): T | undefined {
      const stored = readStored(sessionStore, key, Owned);
      // What was typed before signing in has no owner yet.
      return stored && (!stored.owner || stored.owner === userPhone.peek())
        ? readAs(shape, stored.value)
        : undefined;
    },
    write: (value: T) => writeStored(sessionStore, key, { owner: userPhone.peek(), value }),
    clear: () => sessionStore.remove(key),
  };
}
