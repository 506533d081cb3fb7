import { signal } from '@preact/signals';
import type { AddressLevels, ClockAnswer, Persona } from '../../src/contract/sandbox';
import type { Settings } from '../../src/contract/settings';
import { sandboxClient } from '../host/sandbox-client';

export const sandbox = sandboxClient(location.origin);

export const site = signal<{ settings: Settings; personas: Persona[]; home: string } | undefined>(undefined);
export const clock = signal<ClockAnswer | undefined>(undefined);
export const addressLevels = signal<AddressLevels>(2);

/** Why the last action failed. */
export const problem = signal('');

export function attempt(work: Promise<unknown>) {
  problem.value = '';
  work.catch((error: unknown) => {
    problem.value = error instanceof Error ? error.message : String(error);
  });
}
