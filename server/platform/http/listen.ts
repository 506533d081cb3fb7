import { once } from 'node:events';
import type { Server, ServerResponse } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { OperatorError } from '../operator-error';

const DRAIN_LIMIT_MS = 10_000;

interface Address {
  host: string;
  port: number;
}

function explain(code: string | undefined, { host, port }: Address, prefix: string): string {
  if (code === 'EADDRINUSE')
    return `Port ${port} is in use: stop what holds it, or set ${prefix}PORT to another.`;
  if (code === 'EACCES') return `Port ${port} needs privileges: set ${prefix}PORT to 1024 or above.`;
  return `Cannot listen on ${host}:${port} (${code ?? 'unknown error'}): check ${prefix}HOST and ${prefix}PORT.`;
}

/** Resolves to the server's origin. `prefix` begins the names of the variables that set the address. */
export async function listen(server: Server, config: Address, prefix = ''): Promise<string> {
  try {
    await once(server.listen(config.port, config.host), 'listening');
  } catch (error) {
    throw new OperatorError(explain((error as NodeJS.ErrnoException).code, config, prefix));
  }
  const { port } = server.address() as AddressInfo;
  return `http://${config.host.includes(':') ? `[${config.host}]` : config.host}:${port}`;
}

/** Gives a function that takes no more connections, lets the requests under way finish, and closes the rest. */
export function drainer(server: Server): () => Promise<void> {
  // By connection: a set that gained and lost an entry with each request would keep them all from an early collection.
  const latest = new Map<Socket, ServerResponse>();
  let underWay = 0;
  const closeIfDone = () => {
    if (!server.listening && !underWay) server.closeAllConnections();
  };
  const lastOnConnection = (response: ServerResponse) => {
    if (!response.headersSent) response.setHeader('Connection', 'close');
  };
  server.on('connection', (socket) => socket.once('close', () => latest.delete(socket)));
  server.prependListener('request', ({ socket }, response) => {
    latest.set(socket, response);
    underWay++;
    if (!server.listening) lastOnConnection(response);
    response.once('close', () => {
      underWay--;
      closeIfDone();
    });
  });
  return async () => {
    const closed = once(server.close(), 'close');
    latest.forEach(lastOnConnection);
    closeIfDone();
    const limit = setTimeout(() => server.closeAllConnections(), DRAIN_LIMIT_MS);
    await closed;
    clearTimeout(limit);
  };
}
