// A cash order or a booking binds the customer once the server has it, so one whose answer was lost may well exist.
import { type } from 'superstruct';
import { TIMINGS } from '../config/timings';
import { numeric, text } from '../contract/fields';
import { formatDateTime } from '../contract/rules/dates';
import { isFailure } from '../http/failure';
import { serverNow } from '../http/server-clock';
import { UNANSWERED_PREFIX } from '../session/clear';
import { apiOffers, userPhone } from '../session/store';
import { navigate } from '../shell/navigation';
import { readStored, writeStored } from '../storage/json';
import { localStore } from '../storage/stores';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { present } from '../ui/dialogs';

const Sent = type({ subject: text, at: numeric });

interface Wording {
  /** What was asked for, as the start of a sentence. */
  noun: string;
  /** The route that lists what the server has recorded, and the button that leads there. */
  list: string;
  look: string;
  /** The button that sends another all the same. */
  insist: string;
}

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
    async allows(subject: string, { noun, list, look, insist }: Wording) {
      const earlier = read();
      if (!earlier || (earlier.subject === subject && apiOffers('no_doubles'))) return true;
      const choice = await present<'look' | 'insist' | 'close'>((answer) => (
        <Dialog
          message={`${noun} gửi lúc ${formatDateTime(earlier.at)} chưa có phản hồi, nhưng có thể đã được ghi nhận. Quý khách vui lòng kiểm tra trước để không bị trùng.`}
          ok={look}
          cancel={false}
          onAnswer={(accepted) => answer(accepted ? 'look' : 'close')}
        >
          <Button kind="secondary" onClick={() => answer('insist')}>
            {insist}
          </Button>
        </Dialog>
      ));
      if (choice === 'look') navigate(list);
      if (choice === 'insist') forget();
      return choice === 'insist';
    },
  };
}
