import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';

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
