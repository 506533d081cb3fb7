import { setImmediate as nextTurn, setTimeout as pause } from 'node:timers/promises';

const WORK_MS = 15;
const PAUSE_MS = 2;

let pausedAt = 0;

/**
 * For long work in the server's own thread, between two of its steps. A call needs a dozen turns of the event loop, and
 * with one step of that work in each it would wait for a dozen steps. A short pause lets it take them all at once.
 */
export async function giveWay(): Promise<void> {
  if (performance.now() - pausedAt < WORK_MS) return nextTurn();
  await pause(PAUSE_MS);
  pausedAt = performance.now();
}
