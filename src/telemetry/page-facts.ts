// What a report says of the page that sends it. None of it is about the customer.
import type { Frame, PageFacts } from '../contract/telemetry';
import { uuid } from '../format/uuid';
import { appVersion } from '../session/store';
import { marks } from './marks';
import { scrub } from './scrub';

const MOST_FRAMES = 10;
const load = uuid();

/** Every web view on iOS is that system's WebKit. */
export function engineOf(userAgent: string): string {
  const [, chromium] = /Chrome\/(\d+)/.exec(userAgent) ?? [];
  const [, ios] = /OS (\d+)_.*like Mac/.exec(userAgent) ?? [];
  return chromium ? `Chromium ${chromium}` : ios ? `iOS ${ios}` : '';
}

export function pageFacts(pricesMs?: number): PageFacts {
  const { build = '', signIn } = document.documentElement.dataset;
  const opened = marks.get('opened') ?? 0;
  const since = (time?: number, from = opened) => (time === undefined ? undefined : Math.round(time - from));
  return {
    visit: `${load}-${Math.round(opened)}`,
    build,
    engine: engineOf(navigator.userAgent),
    app_version: appVersion.peek().slice(0, 20),
    start_ms: since(marks.get('shown')),
    // Any other page signs in only when the customer does something that needs it.
    sign_in_ms: signIn !== undefined || opened ? since(marks.get('signedIn')) : undefined,
    prices_ms: since(pricesMs, 0),
  };
}

/** The places in our own files that a stack trace names, as V8 and WebKit write them. */
export function framesOf(stack = ''): Frame[] {
  const frames: Frame[] = [];
  for (const text of stack.split('\n')) {
    const [, origin, path = '', line, column] = /(https?:\/\/[^/]+)(\S*):(\d+):(\d+)\)?$/.exec(text) ?? [];
    if (origin === location.origin) {
      // A chunk's name must stay whole to be found, and its hash may look like a phone number.
      const known = path.startsWith('/assets/') ? path.slice(0, 300) : scrub(path);
      frames.push({ path: known, line: Number(line), column: Number(column) });
    }
  }
  return frames.slice(0, MOST_FRAMES);
}
