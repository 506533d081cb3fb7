import { request as http, type IncomingMessage } from 'node:http';
import { request as https } from 'node:https';
import type { EventData, EventType } from '../../../src/contract/events';
import { HOUR } from '../clock';
import { contextOf, type Context } from '../services';
import type { Channel, Failure } from './channel';
import type { Message } from './queue';

declare module '../feature' {
  interface Feature {
    /** Runs once the receiver has done what an event asks, and again if the event is sent again. */
    whenDone?: { [Type in EventType]?: (data: EventData<Type>, context: Context) => Promise<void> };
  }
}

const ANSWER_LIMIT_MS = 20_000;
const OVERLOADED = [429, 502, 504];
const SHORTEST_HOLD_MS = 5000;
/** One mistaken header must not keep every activation waiting for days. */
const LONGEST_HOLD_MS = HOUR;

/** The header holds a number of seconds or a date. */
function readRetryAfter(text = ''): number {
  const ms = /^\d+$/.test(text) ? Number(text) * 1000 : Date.parse(text) - Date.now();
  return ms > 0 ? ms : 0;
}

function failureOf({ statusCode = 0, headers }: IncomingMessage): Failure | undefined {
  if (statusCode >= 200 && statusCode < 300) return undefined;
  const reason = `HTTP ${statusCode}`;
  if (statusCode === 410) return { reason, final: true, holdMs: Infinity };
  const retryAfterMs = readRetryAfter(headers['retry-after']);
  const isOverloaded = OVERLOADED.includes(statusCode) || (statusCode === 503 && retryAfterMs > 0);
  const holdMs = Math.min(Math.max(retryAfterMs, SHORTEST_HOLD_MS), LONGEST_HOLD_MS);
  return { reason, retryAfterMs, holdMs: isOverloaded ? holdMs : 0 };
}

/** The receiver has taken the event, and will say later when it has acted on it. */
const ACCEPTED = 202;

async function reportDone({ type, body }: Message, context: Context) {
  for (const { whenDone } of Object.values(context.features))
    await whenDone?.[type as EventType]?.((JSON.parse(body) as { data: never }).data, context);
}

/** Standard Webhooks 1.0. Only a 2xx counts, and a redirect is not followed. */
export const webhooks: Channel = {
  name: 'event',
  width: 64,
  // An activation that arrived after its own revocation would leave a refunded account running.
  isStrictlyOrdered: true,
  async send(message, context) {
    const { message_id, body } = message;
    const receiver = context.config.receivers.event;
    if (!receiver) return { reason: 'no EVENTS_URL' };
    const now = new Date();
    const url = new URL(receiver.url);
    const headers = {
      'Content-Type': 'application/json',
      'webhook-id': message_id,
      'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
      'webhook-signature': receiver.signers.map((signer) => signer.sign(message_id, now, body)).join(' '),
    };
    const options = { method: 'POST', headers, signal: AbortSignal.timeout(ANSWER_LIMIT_MS) };
    // Not `fetch`, which refuses a user and password in the address, and quotes them as it does.
    const answer = await new Promise<IncomingMessage | Failure>((resolve) => {
      (url.protocol === 'https:' ? https : http)(url, options, (response) => resolve(response.resume()))
        .on('error', ({ code = 'ERROR' }: NodeJS.ErrnoException) =>
          resolve({ reason: code === 'ABORT_ERR' ? 'ETIMEDOUT' : code }),
        )
        .end(body);
    });
    const failure = 'reason' in answer ? answer : failureOf(answer);
    if (!failure && 'statusCode' in answer && answer.statusCode !== ACCEPTED)
      await reportDone(message, await contextOf(context));
    return failure;
  },
};
