import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import type { Phone } from './slow-phone';

/** A quick customer's pace. A sheet has slid into place by the next tap. */
const BETWEEN_TAPS_MS = 500;
const BETWEEN_KEYS_MS = 200;

/** Real touches and keys, each timed to the next paint under the name of what it was aimed at. */
export async function useHands({ page, read }: Phone) {
  await read(`${readFileSync('tests/engines/support/probe.js', 'utf8')}; stopwatch.record()`);
  const steps: { label: string; from: number }[] = [];
  const begin = async (label: string) =>
    steps.push({ label: `${steps.length + 1}. ${label}`, from: await read('performance.now()') });

  async function tap(name: string, wait = BETWEEN_TAPS_MS) {
    await pause(wait);
    const { x, y } = await read(`probe.locate(${JSON.stringify(name)})`);
    // Locating may have scrolled, and that frame is not the tap's.
    await read('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
    await begin(`tap ${name}`);
    await page.touchscreen.tap(x, y);
  }

  async function press(keys: Iterable<string>) {
    for (const key of keys) await Promise.all([page.keyboard.press(key), pause(BETWEEN_KEYS_MS)]);
  }

  return {
    tap,
    async type(name: string, text: string) {
      await tap(name);
      await pause(BETWEEN_TAPS_MS);
      await begin(`keys in ${name}`);
      await press(text);
    },
    /** Types a letter and deletes it, over and over. */
    async typeUntil(name: string, end: Promise<unknown>) {
      let ended = false;
      const stop = () => (ended = true);
      end.then(stop, stop);
      await tap(name);
      await begin(`keys in ${name}, while loading`);
      while (!ended) await press(['n', 'Backspace']);
      await end;
    },
    /** The slowest response of each step. */
    async responses(): Promise<Record<string, number>> {
      await pause(BETWEEN_TAPS_MS);
      const slowest = Object.fromEntries(steps.map(({ label }) => [label, 16]));
      for (const { startTime, duration } of await read('stopwatch.interactions')) {
        const { label } = steps.findLast(({ from }) => from <= startTime)!;
        slowest[label] = Math.max(slowest[label], duration);
      }
      return slowest;
    },
  };
}
