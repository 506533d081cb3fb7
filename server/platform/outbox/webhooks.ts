import { request as http } from 'node:http';
import { request as https } from 'node:https';
import type { Channel } from './deliver';

/** The first try is given up sooner, so that the second starts within 10 s even of a receiver that hangs. */
const limitMs = (tries: number) => (tries === 1 ? 8000 : 20_000);

/** Standard Webhooks 1.0. Only a 2xx counts, and a redirect is not followed. */
export const webhooks: Channel = {
  name: 'event',
  width: 64,
  limitMs,
  send({ message_id, body, tries }, { config }) {
    const receiver = config.receivers.event;
    if (!receiver) return Promise.resolve({ reason: 'no EVENTS_URL' });
    const now = new Date();
    const url = new URL(receiver.url);
    const headers = {
      'Content-Type': 'application/json',
      'webhook-id': message_id,
      'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
      'webhook-signature': receiver.signer.sign(message_id, now, body),
    };
    const options = { method: 'POST', headers, signal: AbortSignal.timeout(limitMs(tries)) };
    // Not `fetch`, which refuses a user and password in the address, and quotes them as it does.
    return new Promise((resolve) => {
      (url.protocol === 'https:' ? https : http)(url, options, (response) => {
        const status = response.resume().statusCode ?? 0;
        resolve(status >= 200 && status < 300 ? undefined : { reason: `HTTP ${status}` });
      })
        .on('error', ({ code = 'ERROR' }: NodeJS.ErrnoException) =>
          resolve({ reason: code === 'ABORT_ERR' ? 'ETIMEDOUT' : code }),
        )
        .end(body);
    });
  },
};
