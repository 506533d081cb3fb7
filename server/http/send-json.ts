import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Context } from 'hono';

/** A shorter answer, such as a sign-in's, takes a packet or two anyway. */
const WORTH_COMPRESSING = 2048;

export const acceptsEncoding = (http: Context, encoding: string) =>
  (http.req.header('Accept-Encoding') ?? '')
    .split(',')
    .some((part) => part.split(';')[0]?.trim() === encoding && !/q=0(\.0*)?\s*$/.test(part));

export async function sendJson(http: Context, body: object): Promise<Response> {
  const text = JSON.stringify(body);
  http.header('Content-Type', 'application/json');
  if (text.length < WORTH_COMPRESSING || !acceptsEncoding(http, 'gzip')) return http.body(text);
  http.header('Content-Encoding', 'gzip');
  http.header('Vary', 'Accept-Encoding', { append: true });
  return http.body(await promisify(gzip)(text));
}
