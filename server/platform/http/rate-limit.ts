import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import { BoundedMap } from '../bounded-map';
import { MINUTE } from '../clock';
import type { Config } from '../config';
import { Refusal } from './answers';

const KEPT_CALLERS = 100_000;

/** Counts for each caller, from zero again in each window. They protect this process, so they need not be shared. */
export function tally(windowMs: number) {
  const counts = new BoundedMap<string, number>(KEPT_CALLERS);
  let windowEnd = 0;
  const msLeft = () => windowEnd - Date.now();
  return {
    /** Gives the caller's new count. */
    add(caller: string, amount: number): number {
      // The clock may also have been set back.
      if (msLeft() <= 0 || msLeft() > windowMs) {
        counts.clear();
        windowEnd = Date.now() + windowMs;
      }
      return counts.keep(caller, (counts.get(caller) ?? 0) + amount);
    },
    msLeft,
  };
}

/** For a limit that a feature keeps: one for each server in the process. */
export function perServer<Limit>(make: () => Limit): (services: { config: Config }) => Limit {
  const made = new WeakMap<Config, Limit>();
  return ({ config }) => {
    const limit = made.get(config) ?? make();
    made.set(config, limit);
    return limit;
  };
}

export type RateLimiter = (caller: string, amount?: number) => void;

/** Refuses a caller who has gone past `most` in this window. 0 is no limit. */
export function rateLimiter(most: number, windowMs = MINUTE): RateLimiter {
  const counts = tally(windowMs);
  return (caller, amount = 1) => {
    if (!most || counts.add(caller, amount) <= most) return;
    throw new Refusal(
      429,
      { status: 0, msg: 'Quý khách thao tác quá nhanh. Vui lòng thử lại sau ít phút.' },
      { 'Retry-After': String(Math.ceil(counts.msLeft() / 1000)) },
    );
  };
}

/**
 * Only the entries that our own proxies added can be believed: a caller writes the earlier ones. Unless the operator
 * has counted the proxies, a caller on loopback is taken to be the only one.
 */
export function addressOf(http: Context, proxies: number | undefined): string {
  const socket = (http.env as Partial<HttpBindings> | undefined)?.incoming?.socket;
  const peer = socket?.remoteAddress?.replace(/^::ffff:/, '') ?? '';
  const hops = proxies ?? (peer === '::1' || peer.startsWith('127.') ? 1 : 0);
  return (hops && http.req.header('X-Forwarded-For')?.split(',').at(-hops)?.trim()) || peer;
}
