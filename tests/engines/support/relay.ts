import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { buffer } from 'node:stream/consumers';

interface Call {
  /** Its `type_request`, or else the last segment of its path. */
  name: string;
  body: ReturnType<typeof JSON.parse>;
}

/**
 * Stands between an engine and the server, since the old engines cannot report or edit their requests. Its port is
 * also a new origin, so that each test starts with empty storage and an empty cache.
 */
export async function startRelay(target: string) {
  const calls: Call[] = [];
  const answers = new Map<string, object>();
  let underWay = 0;
  const relay = createServer(async (request, response) => {
    underWay++;
    response.on('close', () => underWay--);
    const bytes = await buffer(request).catch(() => undefined);
    if (!bytes) return;
    const { method, headers, url = '' } = request;
    if (headers['content-type']?.includes('json')) {
      const body = JSON.parse(bytes.toString());
      const name = body.type_request ?? url.split('/').pop();
      calls.push({ name, body });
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
    isBusy: () => underWay > 0,
    close: () => relay.close().closeAllConnections(),
  };
}
