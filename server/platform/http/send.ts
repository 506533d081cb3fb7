import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Context } from 'hono';

type HeaderValues = Record<string, string>;

/** A shorter answer, such as a sign-in's, takes a packet or two anyway. */
const WORTH_COMPRESSING = 2048;

export const acceptsEncoding = (http: Context, encoding: string) =>
  (http.req.header('Accept-Encoding') ?? '')
    .split(',')
    .some((part) => part.split(';')[0]?.trim() === encoding && !/q=0(\.0*)?\s*$/.test(part));

/** Every answer of the API. Its headers stay a plain object, which Node writes far faster than Hono's `Headers`. */
export function send(
  http: Context,
  body: string | Uint8Array<ArrayBuffer> | ReadableStream,
  status: number,
  more: HeaderValues,
): Response {
  // Never stored, so no answer needs `Vary`.
  const headers: HeaderValues = { 'Cache-Control': 'no-store', 'X-Content-Type-Options': 'nosniff' };
  const call = http.get('call');
  // The pages count time left by this header, so it follows the sandbox's moved clock.
  if (call && !call.config.production) headers.Date = new Date(call.now).toUTCString();
  return new Response(body, { status, headers: Object.assign(headers, more) });
}

export function sendJson(http: Context, body: object, status = 200, more?: HeaderValues) {
  const text = JSON.stringify(body);
  const headers = { 'Content-Type': 'application/json', ...more };
  if (text.length < WORTH_COMPRESSING || !acceptsEncoding(http, 'gzip'))
    return send(http, text, status, headers);
  return promisify(gzip)(text).then((packed) =>
    send(http, packed, status, { ...headers, 'Content-Encoding': 'gzip' }),
  );
}
