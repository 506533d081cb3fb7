import { computed, signal } from '@preact/signals';
import type { Faults } from '../host/faults';

export const chosenFaults = signal<Faults>({ replies: 'none', token: 'none' });

/** On a `dead` connection nothing gets through, yet `navigator.onLine` stays true, as it does on a real phone. */
export const network = signal<'on' | 'offline' | 'dead'>('on');
export const offline = computed(() => network.value === 'offline');

/** The host reads this at each message, so a change holds at once. */
export const liveFaults: Faults = {
  get replies() {
    return chosenFaults.peek().replies;
  },
  get token() {
    return chosenFaults.peek().token;
  },
};
