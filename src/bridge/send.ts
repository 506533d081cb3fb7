import { TIMINGS, wait } from '../config/timings';
import type { AnyMessage, Callback, Message } from '../contract/bridge/message';
import { readAs } from '../contract/json';
import { isInitServices, readReply, receive, type Incoming } from './inbox';
import { currentProtocol, encode } from './protocol';
import { postToHost } from './transport';

export type FailureCode = 'NO_HOST' | 'TIMEOUT' | 'HOST_FAILED' | 'BAD_REPLY' | 'CANCELLED';

/** A failure keeps what the host said with it, if anything. */
export type Outcome<Reply> =
  { ok: true; value: Reply } | { ok: false; code: FailureCode; message: string; value?: Reply };

/** Never rejects. `cancel` ends the wait; it cannot take the message back. */
type Call<Reply> = Promise<Outcome<Reply>> & { cancel: () => void };

/** When each v1 callback is free again. Its answers have no id, so only one call at a time may use it. */
const lanes: Partial<Record<Callback, Promise<unknown>>> = {};
// The host may still answer a call from before a reload, so ids differ between page loads.
const idPrefix = Math.random().toString(36).slice(2, 8);
let calls = 0;

/** Whether a host's message is of this kind: by its name, else by the callback that it came through. */
export const isAnswerTo = (message: AnyMessage, { name, callback }: Incoming) =>
  name ? name === message.type || name === message.legacy : callback === message.reply?.callback;

/** Holds the outcome of a message that was sent without its shape to that shape. */
export function checkReply<Reply>(
  { type, reply }: Message<void, Reply>,
  outcome: Outcome<unknown>,
): Outcome<Reply> {
  if (!outcome.ok) return { ...outcome, value: undefined };
  const value = reply && readReply(type, reply.shape, outcome.value);
  return value === undefined ? { ok: false, code: 'BAD_REPLY', message: '' } : { ok: true, value };
}

/** Sends a message, waiting for a late host. It ends in the reply or a coded failure, within the message's limit. */
export function send<Params, Reply>(
  message: Message<Params, Reply>,
  ...[params]: [Params] extends [object] ? [Params] : []
): Call<Reply> {
  const { reply } = message;
  const id = `${idPrefix}-${++calls}`;
  let ended = false;
  let deadline = 0;
  let resolve: (outcome: Outcome<Reply>) => void;
  const outcome = new Promise<Outcome<Reply>>((done) => (resolve = done));
  let stopReceiving: (() => void) | undefined;

  function end(result: Outcome<Reply>) {
    ended = true;
    clearTimeout(deadline);
    stopReceiving?.();
    resolve(result);
  }
  const fail = (code: FailureCode, said = '', value?: Reply) =>
    end({ ok: false, code, message: said, value });

  function awaitReply() {
    clearTimeout(deadline);
    if (!reply) end({ ok: true, value: undefined as Reply });
    else if (!ended) deadline = window.setTimeout(() => fail('TIMEOUT'), reply.limit);
  }

  function take(incoming: Incoming) {
    if (!reply || isInitServices(incoming)) return false;
    if (incoming.id ? incoming.id !== id : !isAnswerTo(message, incoming)) return false;
    if (incoming.failed) fail('HOST_FAILED', incoming.message, readAs(reply.shape, incoming.payload));
    else {
      const value = readReply(message.type, reply.shape, incoming.payload);
      if (value === undefined) fail('BAD_REPLY');
      else end({ ok: true, value });
    }
    return true;
  }

  function deliver(waited = 0) {
    if (ended) return;
    // Some hosts answer before postMessage returns, so the receiver is in place first.
    stopReceiving ??= receive(take);
    try {
      if (postToHost(encode(currentProtocol(), message, id, params ?? {}))) awaitReply();
      else if (waited < TIMINGS.hostWait) setTimeout(deliver, TIMINGS.hostPoll, waited + TIMINGS.hostPoll);
      else fail('NO_HOST');
    } catch {
      fail('HOST_FAILED');
    }
  }

  if (reply && currentProtocol() === 'v1') {
    const ahead = Promise.resolve(lanes[reply.callback]);
    lanes[reply.callback] = Promise.all([ahead, outcome.then(() => wait(TIMINGS.repeatedAnswer))]);
    // The wait for its turn has the same limit as the wait for its reply.
    awaitReply();
    void ahead.then(() => deliver());
  } else deliver();
  return Object.assign(outcome, { cancel: () => fail('CANCELLED') });
}
