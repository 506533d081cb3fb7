import { signal } from '@preact/signals';
import type { Faults } from '../host/faults';

export const chosenFaults = signal<Faults>({ replies: 'none', token: 'none' });
export const offline = signal(false);

/** The host reads this at each message, so a change holds at once. */
export const liveFaults: Faults = {
  get replies() {
    return chosenFaults.peek().replies;
  },
  get token() {
    return chosenFaults.peek().token;
  },
};
