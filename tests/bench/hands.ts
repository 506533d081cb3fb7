import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import type { Phone } from './slow-phone';

/** A quick customer's pace. A sheet has slid into place by the next tap. */
const BETWEEN_TAPS_MS = 500;
const BETWEEN_KEYS_MS = 200;

/** No screen waits for tracking. */
const CALLS = /\/api\/(?!telemetry)/;
const CALLS_AND_CODE = /\/api\/(?!telemetry)|\/assets\/purchase\./;

/** For how much of the time from `from` to `to` at least one of these requests was under way. */
function timeUnderWay(requests: PerformanceResourceTiming[], from: number, to: number) {
  let total = 0;
  for (const { startTime, responseEnd } of requests) {
    const end = Math.min(responseEnd, to);
    total += Math.max(0, end - Math.max(startTime, from));
    from = Math.max(from, end);
  }
  return total;
}

/** Real touches and keys, each timed to the next paint under the name of what it was aimed at. */
export async function useHands({ page, read }: Phone) {
  await read(`${readFileSync('tests/engines/support/probe.js', 'utf8')}; stopwatch.record()`);
  const steps: { label: string; from: number }[] = [];
  const begin = async (label: string) =>
    steps.push({ label: `${steps.length + 1}. ${label}`, from: await read('performance.now()') });

  const screens: Record<string, number> = {};

  async function tap(name: string) {
    await pause(BETWEEN_TAPS_MS);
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
    /** For each `open`, the time from the tap until its screen or sheet was painted, less that of its calls. */
    screens,
    /** Taps, waits until `text` is painted, and returns how long it waited for the network. */
    async open(name: string, text: string) {
      if (await read(`stopwatch.says(${JSON.stringify(text)})`))
        throw new Error(`"${text}" shows before ${name}.`);
      await read(`void (stopwatch.next = stopwatch.painted(${JSON.stringify(text)}))`);
      await tap(name);
      const to = await read('stopwatch.next');
      const from = await read('stopwatch.tappedAt');
      const requests = JSON.parse(await read(`JSON.stringify(performance.getEntriesByType('resource'))`));
      const during = (pattern: RegExp) =>
        timeUnderWay(
          requests.filter((it) => pattern.test(it.name)),
          from,
          to,
        );
      screens[steps.at(-1).label] = to - from - during(CALLS);
      return during(CALLS_AND_CODE);
    },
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
