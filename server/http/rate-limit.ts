import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import { BoundedMap } from '../bounded-map';
import { MINUTE } from '../clock';
import { Refusal } from './answers';

const KEPT_CALLERS = 100_000;

/** Counts each caller's requests by the minute. It protects this process, so the counts need not be shared. */
export function rateLimiter(perMinute: number): (caller: string) => void {
  const counts = new BoundedMap<string, number>(KEPT_CALLERS);
  let windowEnd = 0;
  return (caller) => {
    if (!perMinute) return;
    const now = Date.now();
    if (now >= windowEnd) {
      counts.clear();
      windowEnd = now + MINUTE;
    }
    if (counts.keep(caller, (counts.get(caller) ?? 0) + 1) <= perMinute) return;
    throw new Refusal(
      429,
      { status: 0, msg: 'Quý khách thao tác quá nhanh. Vui lòng thử lại sau ít phút.' },
      { 'Retry-After': String(Math.ceil((windowEnd - now) / 1000)) },
    );
  };
}

/** Only the entries that our own proxies added can be believed: a caller writes the earlier ones. */
export function addressOf(http: Context, proxies: number): string {
  const forwarded = proxies ? http.req.header('X-Forwarded-For')?.split(',').at(-proxies)?.trim() : undefined;
  return forwarded ?? (http.env as Partial<HttpBindings> | undefined)?.incoming?.socket.remoteAddress ?? '';
}
