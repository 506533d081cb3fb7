import { TIMINGS } from '../config/timings';
import type { Message } from '../contract/bridge/message';
import { readAs } from '../contract/json';
import { isInitServices, receive, type Incoming } from './inbox';
import { currentProtocol, encode } from './protocol';
import { postToHost } from './transport';

export type FailureCode = 'NO_HOST' | 'TIMEOUT' | 'HOST_FAILED' | 'BAD_REPLY' | 'CANCELLED';

/** A failure keeps what the host said with it, if anything. */
export type Outcome<Reply> =
  { ok: true; value: Reply } | { ok: false; code: FailureCode; message: string; value?: Reply };

/** Never rejects. `cancel` ends the wait; it cannot take the message back. */
export type Call<Reply> = Promise<Outcome<Reply>> & { cancel: () => void };

/** v1 callbacks with a call under way. Their answers have no id, so only one call at a time may use each. */
const engaged = new Set<string>();
// The host may still answer a call from before a reload, so ids differ between page loads.
const idPrefix = Math.random().toString(36).slice(2, 8);
let calls = 0;

/** Whether a host's message is of this kind: by its name, else by the callback that it came through. */
export const isAnswerTo = (message: Message<never, unknown>, { name, callback }: Incoming) =>
  name ? name === message.type || name === message.legacy : callback === message.reply?.callback;

/** Sends a message, waiting for a late host. It ends in the reply or a coded failure, within the message's limit. */
export function send<Params, Reply>(
  message: Message<Params, Reply>,
  ...[params]: [Params] extends [object] ? [Params] : []
): Call<Reply> {
  const { reply } = message;
  const id = `${idPrefix}-${++calls}`;
  let cancel = () => {};

  const outcome = new Promise<Outcome<Reply>>((resolve) => {
    let retry = 0;
    let deadline = 0;
    let release = () => {};
    let stopReceiving = () => {};

    function end(result: Outcome<Reply>) {
      clearTimeout(retry);
      clearTimeout(deadline);
      stopReceiving();
      setTimeout(release, TIMINGS.repeatedAnswer);
      release = () => {};
      resolve(result);
    }
    const fail = (code: FailureCode, said = '', value?: Reply) =>
      end({ ok: false, code, message: said, value });
    function failAfter(ms: number, code: FailureCode) {
      clearTimeout(deadline);
      deadline = window.setTimeout(() => fail(code), ms);
    }

    function take(incoming: Incoming) {
      if (!reply || isInitServices(incoming)) return false;
      if (incoming.id ? incoming.id !== id : !isAnswerTo(message, incoming)) return false;
      const value = readAs(reply.shape, incoming.payload);
      if (incoming.failed) fail('HOST_FAILED', incoming.message, value);
      else if (value === undefined) fail('BAD_REPLY');
      else end({ ok: true, value });
      return true;
    }

    let waitingFor = '';
    function later(what: string, ms: number, code: FailureCode) {
      if (waitingFor !== what) failAfter(ms, code);
      waitingFor = what;
      retry = window.setTimeout(attempt, TIMINGS.hostPoll);
    }

    function attempt() {
      const protocol = currentProtocol();
      const lane = protocol === 'v1' && reply;
      if (lane && engaged.has(lane.callback)) return later('turn', lane.limit, 'TIMEOUT');
      // Some hosts answer before postMessage returns, so everything is in place first.
      let answered = false;
      stopReceiving = receive((incoming) => (answered = take(incoming)));
      if (lane) {
        engaged.add(lane.callback);
        release = () => engaged.delete(lane.callback);
      }
      try {
        if (!postToHost(encode(protocol, message, id, params ?? {}))) {
          stopReceiving();
          release();
          release = () => {};
          return later('host', TIMINGS.hostWait, 'NO_HOST');
        }
      } catch {
        return fail('HOST_FAILED');
      }
      if (!reply) end({ ok: true, value: undefined as Reply });
      else if (!answered) failAfter(reply.limit, 'TIMEOUT');
    }

    cancel = () => fail('CANCELLED');
    attempt();
  });
  return Object.assign(outcome, { cancel });
}
