import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { IN_MEMORY } from '../../server/platform/database/open';
import { gatewaysAt } from '../deploy/support/operator';
import { startApi } from './harness';

/**
 * Both stand-ins on a loopback socket, with books of their own, as `env` names them to another server.
 * `meddle(call, answer)` stands between the two: it gives the response, or nothing to cut the connection.
 */
export async function remoteGateways() {
  const bank = await startApi({ env: { DATABASE_URL: '', DATA_DIR: IN_MEMORY, LOG_LEVEL: 'error' } });
  const remote = { ...bank, calls: [], meddle: (_call, answer) => answer() };
  const server = createServer(async (request, response) => {
    const body = await text(request).catch(() => '{}');
    const fields = JSON.parse(body);
    const call = { name: fields.vnp_Command?.replace('dr', '') ?? request.url.split('/').at(-1), fields };
    remote.calls.push(call);
    const answer = await remote.meddle(call, () => bank.app.request(request.url, { method: 'POST', body }));
    if (answer) response.writeHead(answer.status).end(await answer.text());
    else response.destroy();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  return Object.assign(remote, {
    origin,
    env: gatewaysAt(origin),
    async close() {
      server.close().closeAllConnections();
      await bank.close();
    },
  });
}
