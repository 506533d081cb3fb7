import { once } from 'node:events';
import { createServer, request as forward, type ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { mountSite, type Site } from '../../../server/platform/site/serve-site';
import { readsIn, withoutReads } from './sign-in-reads';

interface Call {
  /** Its `type_request`, or else the last segment of its path. */
  name: string;
  body: ReturnType<typeof JSON.parse>;
}

async function sendInHalves(address: string, response: ServerResponse, held: Promise<unknown>) {
  const page = await fetch(address);
  const html = await page.text();
  const middle = html.indexOf('<script>', html.indexOf('<body>'));
  for (const name of ['Content-Type', 'Content-Security-Policy'])
    response.setHeader(name, page.headers.get(name)!);
  response.write(html.slice(0, middle));
  await held;
  response.end(html.slice(middle));
}

/**
 * Stands between a browser and the server, since neither the old engines nor a service worker can report or edit
 * their requests. Its port is also a new origin, so that each test starts with empty storage and caches.
 */
export async function startRelay(target: string) {
  const calls: Call[] = [];
  const answers = new Map<string, object>();
  const paths: string[] = [];
  const refused = new Set<string>();
  let underWay = 0;
  let isCutOff = false;
  let held: Promise<unknown> | undefined;
  let serveSite;
  const relay = createServer(async (request, response) => {
    underWay++;
    response.on('close', () => underWay--);
    const { method, headers, url = '' } = request;
    if (isCutOff) return response.destroy();
    paths.push(url);
    if (refused.has(url)) return response.writeHead(404).end();
    if (serveSite && !url.startsWith('/api/')) return serveSite(request, response);
    if (held && headers.accept?.includes('text/html')) return sendInHalves(target + url, response, held);
    let bytes = await buffer(request).catch(() => undefined);
    if (!bytes) return;
    if (headers['content-type']?.includes('json')) {
      let body = JSON.parse(bytes.toString());
      if (body.reads) {
        body = withoutReads(body, (event) => answers.has(event));
        bytes = Buffer.from(JSON.stringify(body));
        headers['content-length'] = String(bytes.length);
      }
      const name = body.type_request ?? url.split('/').pop();
      calls.push(...[name, ...readsIn(body)].map((name) => ({ name, body })));
      if (answers.has(name))
        return response.setHeader('Content-Type', 'application/json').end(JSON.stringify(answers.get(name)));
    }
    forward(target + url, { method, headers, agent: false }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode!, answer.headers)),
    )
      .on('error', () => response.destroy())
      .end(bytes);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${relay.address().port}`,
    calls: (name: string) => calls.filter((call) => call.name === name).map(({ body }) => body),
    /** From now on, this is the answer to calls of that name. */
    answer: (name: string, json: object) => void answers.set(name, json),
    /** The address of every request so far. */
    paths,
    refuse: (path: string) => void refused.add(path),
    /** From now on, this site is served in place of the server's own. */
    deploy(site: Site) {
      const app = new Hono();
      mountSite(app, site);
      serveSite = getRequestListener(app.fetch, { overrideGlobalObjects: false });
    },
    /** Pages stop after their markup, until the returned function is called. */
    holdScripts() {
      let release;
      held = new Promise((resolve) => (release = resolve));
      return release;
    },
    /** Nothing gets through until the returned function is called. */
    cutOff() {
      isCutOff = true;
      return () => void (isCutOff = false);
    },
    isBusy: () => underWay > 0,
    close: () => relay.close().closeAllConnections(),
  };
}
