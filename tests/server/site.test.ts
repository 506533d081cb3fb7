import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { Hono } from 'hono';
import { beforeAll, expect, test } from 'vitest';
import { holdSite, mountSite, readSite } from '../../server/platform/site/serve-site';
import { useApi } from './harness';

const page = (name, route) => ({ route, file: `/${name}/index.html`, csp: `csp of ${name}` });
const manifest = {
  files: [{ path: '/assets/a.js', immutable: true }],
  pages: [page('slip', '/billing/:code?'), page('new', '/billing/new'), page('health', '/health')],
  fallback: page('shell'),
  headers: { 'Referrer-Policy': 'no-referrer' },
};
const FILES = ['assets/a.js', 'assets/a.js.br', 'assets/a.js.gz', 'nginx.conf'];

const api = useApi();
const get = (path, headers = {}) => api.app.request(path, { headers });

beforeAll(async () => {
  const folder = mkdtempSync(join(tmpdir(), 'telco-webview-'));
  for (const name of [...FILES, ...[...manifest.pages, manifest.fallback].map(({ file }) => file)]) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), name);
  }
  writeFileSync(join(folder, 'manifest.json'), JSON.stringify(manifest));
  mountSite(api.app, await readSite(folder));
  rmSync(folder, { recursive: true });
});

test.each([
  ['/billing', 'slip'],
  ['/billing/Ab.12/', 'slip'],
  ['/billing/new', 'new'],
  ['/slip/index.html', 'slip'],
  ['/health', 'health'],
  ['/no/such/page', 'shell'],
])('%s is the page %s, with its own policy', async (path, name) => {
  const response = await get(path, { Accept: 'text/html' });
  expect(await response.text()).toBe(`/${name}/index.html`);
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'content-security-policy': `csp of ${name}`,
    'cache-control': 'no-cache',
    'referrer-policy': 'no-referrer',
  });
  expect(
    (await get(path, { Accept: 'text/html', 'If-None-Match': response.headers.get('ETag') })).status,
  ).toBe(304);
});

test.each([
  ['gzip, deflate, br', 'assets/a.js.br'],
  ['gzip, br;q=0', 'assets/a.js.gz'],
  ['', 'assets/a.js'],
])('an asset for Accept-Encoding "%s" is %s, cached for good', async (accepted, file) => {
  const response = await get('/assets/a.js', { 'Accept-Encoding': accepted });
  expect([await response.text(), response.headers.get('Cache-Control')]).toEqual([
    file,
    expect.stringContaining('immutable'),
  ]);
});

test('a site that was never written goes out as gzip at once, and as Brotli soon after', async () => {
  const app = new Hono();
  mountSite(app, await holdSite(new Map([['/assets/a.js', 'the code']]), manifest));
  async function fetched() {
    const response = await app.request('/assets/a.js', { headers: { 'Accept-Encoding': 'gzip, br' } });
    const encoding = response.headers.get('Content-Encoding');
    const unpack = encoding === 'br' ? brotliDecompressSync : gunzipSync;
    return `${encoding}: ${unpack(await response.arrayBuffer())}`;
  }
  expect(await fetched()).toBe('gzip: the code');
  await expect.poll(fetched, { timeout: 10_000 }).toBe('br: the code');
  expect(await (await app.request('/manifest.json')).json()).toEqual(manifest);
});

test.each(['/assets/gone.js', '/nginx.conf', '/assets/..%2f..%2fpackage.json', '/api/nothing'])(
  '%s is not found',
  async (path) => {
    expect((await get(path)).status).toBe(404);
  },
);

test('/health answers anything but a browser with JSON', async () => {
  expect(await api.get('/health')).toEqual({ status: 1, msg: 'ok' });
});
