import type { ApiCall, Caller } from '../../../src/contract/call';
import { bodyOf } from './answers';
import { readAs } from './body';
import type { CallBy } from './callers';
import type { Handler } from './route';

/**
 * Answers a call that changes something. What `run` returns is the entry's `answer`. It runs outside a transaction, so
 * it takes its own locks and must be safe to repeat. A signed-in customer's changes use `write`, which does both.
 */
export function change<Request, Answer, Who extends Caller>(
  entry: ApiCall<Request, Answer, Who>,
  run: (data: Request, call: CallBy<Who>) => NoInfer<Answer> | Promise<NoInfer<Answer>>,
): Handler {
  const whole = entry as ApiCall;
  return {
    entry: whole,
    action: {
      shape: whole.request,
      run: async (data, call) => bodyOf(whole, await run(readAs(entry.request, data), call)),
    },
  };
}

/** Answers a call that only looks, and stores nothing that a later call would show. */
export const read: typeof change = (entry, run) => {
  if (entry.writes)
    throw new Error(`The call to ${entry.purpose} writes, so answer it with change() or write().`);
  return change(entry, run);
};

/** For uploads and downloads: `respond` reads the request and writes the response itself. */
export const raw = <Request, Answer, Who extends Caller>(
  entry: ApiCall<Request, Answer, Who>,
  respond: (call: CallBy<Who>) => Promise<Response>,
  bodyLimit?: number,
): Handler => ({ entry: entry as ApiCall, respond, bodyLimit });
