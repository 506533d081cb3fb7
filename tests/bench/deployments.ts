// What stands at the far end of the line: our pages in three deployments, the limit, and the peers.
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { Hono } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { IMMUTABLE, readFiles } from '../../server/platform/site/files';
import { mountSite, type Site } from '../../server/platform/site/serve-site';
import type { Server } from '../journeys/support/server';
import { sampleRelease } from '../journeys/support/sites';
import type { Answer, Asked, Line } from './slow-line';

type Answerer = (asked: Asked) => Promise<Answer>;

/** The fields by which our server's API goes beyond the specified one, on the screens that are measured. */
const ADDITIONS = new Set([
  ...['reads', 'capabilities', 'TrialDays', 'ListPrice', 'Recommended'],
  ...['LastCompany', 'Invoice', 'subscriptions', 'autoPay'],
]);
const withoutAdditions = (json: Buffer) =>
  Buffer.from(
    JSON.stringify(JSON.parse(String(json)), (key, value) => (ADDITIONS.has(key) ? undefined : value)),
  );

const ourServer =
  ({ origin }: Server): Answerer =>
  ({ method, url, headers, body }) =>
    new Promise((resolve, reject) => {
      const sent = { method, headers: { ...headers, 'content-length': body.length } };
      request(origin + url, sent, async (answer) => {
        const { connection, 'keep-alive': keepAlive, 'transfer-encoding': chunked, ...rest } = answer.headers;
        resolve({ status: answer.statusCode, headers: rest, body: await buffer(answer) });
      })
        .on('error', reject)
        .end(body);
    });

const specifiedApi =
  (server: Server): Answerer =>
  async (asked) => {
    if (asked.method !== 'POST' || !asked.body.length) return ourServer(server)(asked);
    const headers = { ...asked.headers, 'accept-encoding': 'identity' };
    const answer = await ourServer(server)({ ...asked, headers, body: withoutAdditions(asked.body) });
    if (!answer.headers['content-type']?.includes('json')) return answer;
    const body = gzipSync(withoutAdditions(answer.body));
    return { ...answer, headers: { ...answer.headers, 'content-encoding': 'gzip' }, body };
  };

const withCors =
  (api: Answerer): Answerer =>
  async (asked) => {
    const allowed = { 'access-control-allow-origin': asked.headers.origin ?? '' };
    const preflight = {
      'access-control-allow-headers': 'Authorization,Content-Type,Token,Idempotency-Key',
      'access-control-max-age': '7200',
    };
    const answer =
      asked.method === 'OPTIONS' ? { status: 204, headers: preflight, body: Buffer.of() } : await api(asked);
    return { ...answer, headers: { ...answer.headers, ...allowed } };
  };

function siteOf(site: Site): Answerer {
  const app = new Hono();
  mountSite(app, site);
  return async ({ url, method, headers }) => {
    const response = await app.request(url, { method, headers });
    const body = Buffer.from(await response.arrayBuffer());
    return { status: response.status, headers: Object.fromEntries(response.headers), body };
  };
}

/** Compressed as our pages are. The browser may keep every file, HTML too, without asking again. */
function filesOf(files: [path: string, bytes: Uint8Array][]): Answerer {
  const packed = new Map(files.map(([path, bytes]) => [path, brotliCompressSync(bytes)]));
  return async ({ url }) => {
    const path = [url, `${url}.html`, `${url}index.html`].find((candidate) => packed.has(candidate));
    if (!path) return { status: 404, headers: {}, body: Buffer.of() };
    const headers = {
      'content-type': getMimeType(path),
      'content-encoding': 'br',
      'cache-control': IMMUTABLE,
    };
    return { status: 200, headers, body: packed.get(path) };
  };
}

const peer = async (name: string) =>
  filesOf(
    [...(await readFiles(`tests/bench/peers/build/${name}`))].map(([path, { bytes }]) => [path, bytes]),
  );

function once<T>(make: () => T) {
  let made: T | undefined;
  return () => (made ??= make());
}

export type Deployments = ReturnType<typeof deploymentsOn>;

/** Each gives its origin, and is set up when it is first asked for. */
export function deploymentsOn(line: Line, server: Server) {
  const [ours, specified] = [ourServer(server), specifiedApi(server)];
  const beside = (pages: Answerer) =>
    line.serve((asked) => (asked.url.startsWith('/api/') ? specified : pages)(asked));
  const releases = once(() => Promise.all([sampleRelease('Bản Một'), sampleRelease('Bản Hai')]));
  return {
    limit: once(() => beside(filesOf([['/index.html', readFileSync('tests/bench/limit.html')]]))),
    React: once(async () => beside(await peer('react'))),
    SvelteKit: once(async () => beside(await peer('svelte'))),
    'our server': once(() => line.serve(ours)),
    'specified API': once(() => beside(ours)),
    'another origin': once(async () => {
      const local = { api: await line.serve(withCors(specified)), domain: '' };
      const environments = { ...server.settings.environments, local };
      return line.serve(siteOf(await sampleRelease(server.settings.brand.product, { environments })));
    }),
    /** The specified API, beside a site that `deploy` replaces with its next release. */
    async releasing() {
      const sites = (await releases()).map(siteOf);
      return { origin: await beside((asked) => sites[0](asked)), deploy: () => void sites.shift() };
    },
  };
}
