// What only a real socket shows.
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { sql } from 'kysely';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { listen } from '../../server/platform/http/listen';
import { collaboratorPaths, servicePath } from '../support/paths';
import { useApi } from './harness';

const api = useApi({ env: { PORT: '0' } });
const answer = getRequestListener((...given) => api.app.fetch(...given));
const server = createServer((incoming, outgoing) => void answer(incoming, outgoing));
let origin;
beforeAll(async () => void (origin = await listen(server, api.services.config)));
afterAll(() => void server.close().closeAllConnections());

/** Sends the start of a body, and never its end. */
function startSending(path, headers) {
  const sending = request(origin + path, { method: 'POST', headers }).on('error', () => undefined);
  sending.write('{');
  return sending;
}

test.each([{ 'Content-Length': '100' }, {}])(
  'a phone that loses its signal in mid-request raises no alert: %j',
  async (length) => {
    const { headers } = await api.signIn();
    api.logs.length = 0;
    const sending = startSending(servicePath(api.settings), { ...headers, ...length });
    await once(server, 'request');
    await api.get('/ready');
    sending.destroy();
    await expect.poll(() => api.logs.at(-1).method).toBe('POST');
    expect(api.logs.filter(({ level }) => level === 'error')).toEqual([]);
    expect(api.logs.at(-1).status).toBe(400);
  },
);

test.runIf(process.env.TEST_DATABASE_URL)('PostgreSQL compiles no statement, on any connection', async () => {
  const shown = await Promise.all([1, 2, 3].map(() => sql`show jit`.execute(api.db)));
  expect(shown.flatMap(({ rows }) => rows)).toEqual(Array(3).fill({ jit: 'off' }));
});

test("a stranger's upload is refused before it is read into memory", async () => {
  const sending = startSending(collaboratorPaths(api.settings).upload, {});
  const [response] = await once(sending, 'response', { signal: AbortSignal.timeout(5000) });
  expect(response.statusCode).toBe(401);
});
