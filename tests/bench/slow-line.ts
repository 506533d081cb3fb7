// The phone's network. DevTools' throttling delays neither a preflight nor a service worker's requests; this delays all.
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';

export const LINE = { kbits: 400, latency: 400 };
const PACKET_BYTES = 1_400;

export interface Asked {
  method: string;
  url: string;
  headers: Record<string, string>;
  body: Buffer;
}

export interface Answer {
  status: number;
  headers: Record<string, string>;
  body: Buffer;
}

/** Times are those of `clock`. */
interface Transfer {
  name: string;
  bytes: number;
  from: number;
  to?: number;
}

export const clock = () => performance.timeOrigin + performance.now();

const nameOf = ({ method, url, body }: Asked) =>
  `${method} ${/"type_request":"(\w+)"/.exec(body.toString())?.[1] ?? url.replace(/\?.*/, '')}`;

export type Line = ReturnType<typeof createLine>;

/** One line for all origins. An answer starts a round trip after its request, and those under way share the line. */
export function createLine() {
  const sending: { response: ServerResponse; rest: Buffer; headerBytes: number }[] = [];
  const closers: (() => void)[] = [];

  async function transmit() {
    // Counted from the start, so that late timers do not add up.
    for (let due = clock(); sending.length;) {
      const [next] = sending;
      const packet = next.rest.subarray(0, PACKET_BYTES);
      if (!next.response.destroyed) due += ((next.headerBytes + packet.length) * 8) / LINE.kbits;
      if (due > clock()) await pause(due - clock());
      const rest = next.rest.subarray(PACKET_BYTES);
      sending.shift();
      next.response[rest.length ? 'write' : 'end'](packet);
      if (rest.length) sending.push({ ...next, rest, headerBytes: 0 });
    }
  }

  const line = {
    isSlow: true,
    transfers: [] as Transfer[],
    /** Resolves once nothing has been under way for `ms`. */
    async quiet(ms: number) {
      while (line.transfers.some(({ to = Infinity }) => to > clock() - ms)) await pause(20);
    },
    /** A new origin at the line's far end. */
    async serve(answer: (asked: Asked) => Promise<Answer>) {
      const server = createServer(async (request, response) => {
        const from = clock();
        const { method = '', url = '', headers: given } = request;
        const asked = { method, url, headers: given, body: await buffer(request).catch(() => Buffer.of()) };
        const transfer: Transfer = { name: nameOf(asked), bytes: 0, from };
        line.transfers.push(transfer);
        const closed = once(response, 'close').then(() => (transfer.to = clock()));
        if (response.destroyed) return (transfer.to = from);
        const { status, headers, body } = await answer(asked);
        const headerBytes = Object.entries(headers).join().length;
        transfer.bytes = headerBytes + body.length;
        response.writeHead(status, { ...headers, 'content-length': body.length });
        if (!line.isSlow) return response.end(body);
        await Promise.race([closed, pause(Math.max(0, from + LINE.latency - clock()))]);
        if (sending.push({ response, rest: body, headerBytes }) === 1) void transmit();
      });
      server.keepAliveTimeout = 60_000;
      await once(server.listen(0, '127.0.0.1'), 'listening');
      closers.push(() => server.close().closeAllConnections());
      return `http://127.0.0.1:${server.address().port}`;
    },
    close: () => closers.forEach((close) => close()),
  };
  return line;
}
