import { once } from 'node:events';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { serve } from '@hono/node-server';
import { Hono } from 'hono';
import { build } from 'vite';
import { sendFile, type Files } from '../../server/platform/site/files';

/** Builds the empty React app and the bare page, and serves them compressed as ours are, by our own server's code. */
export async function serveBaseline() {
  const root = join(process.cwd(), 'tests/bench/baseline');
  const input = ['index.html', 'bare.html'].map((page) => join(root, page));
  const { output } = await build({
    root,
    configFile: false,
    logLevel: 'error',
    build: { write: false, modulePreload: false, rolldownOptions: { input } },
  });
  const files: Files = new Map();
  for (const { fileName, code, source } of output) {
    const plain = Buffer.from(code ?? source);
    const forms = { '': plain, '.gz': gzipSync(plain, { level: 9 }), '.br': brotliCompressSync(plain) };
    for (const [end, bytes] of Object.entries(forms))
      files.set(`/${fileName}${end}`, { bytes, etag: `"${end}"` });
  }
  const app = new Hono().get('*', (http) => sendFile(http, files, http.req.path, {}));
  const server = serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  return { origin: `http://127.0.0.1:${server.address().port}`, stop: () => server.close() };
}
