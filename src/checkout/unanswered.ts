// A cash order or a booking binds the customer once the server has it, so one whose answer was lost may well exist.
import { type } from 'superstruct';
import { TIMINGS } from '../config/timings';
import { numeric, text } from '../contract/fields';
import { isFailure } from '../http/failure';
import { serverNow } from '../http/server-clock';
import { watchScreen } from '../lifecycle/current-screen';
import { UNANSWERED_PREFIX } from '../session/clear';
import { apiOffers, userPhone } from '../session/store';
import { loadChunk } from '../shell/chunks';
import { readStored, writeStored } from '../storage/json';
import { localStore } from '../storage/stores';
import type { Wording } from './unanswered-question';

const Sent = type({ subject: text, at: numeric });

/**
 * Remembers this customer's last such request until its answer has come, even if the web view closes. A `subject` is
 * what an API that lists `no_doubles` grants only once: a cart, or a service at a time.
 */
export function unansweredRequest(name: string) {
  const key = `${UNANSWERED_PREFIX}${userPhone.peek()}_${name}`;
  const forget = () => localStore.remove(key);
  function read() {
    const sent = readStored(localStore, key, Sent);
    return sent && serverNow() - sent.at < TIMINGS.openOrderMemory ? sent : undefined;
  }

  return {
    async send<T>(subject: string, request: () => Promise<T>): Promise<T> {
      const earlier = read();
      writeStored(localStore, key, earlier ?? { subject, at: serverNow() });
      const answer = await request().catch((error: unknown) => {
        // A refusal says nothing of an earlier request.
        if (!earlier && isFailure(error, 'refused')) forget();
        throw error;
      });
      forget();
      return answer;
    },
    /** The page has learnt in another way that the server granted this. */
    settle: (subject: string) => read()?.subject === subject && forget(),
    /** Whether a request for this may go out. Where it could make a second one, the customer decides. */
    async allows(subject: string, wording: Wording) {
      const earlier = read();
      if (!earlier || (earlier.subject === subject && apiOffers('no_doubles'))) return true;
      const isCurrent = watchScreen();
      const { wantsAnother } = await loadChunk('unanswered-question', () => import('./unanswered-question'));
      if (!isCurrent() || !(await wantsAnother(earlier.at, wording))) return false;
      forget();
      return true;
    },
  };
}
