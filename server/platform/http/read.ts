import type { ApiCall, Caller } from '../../../src/contract/call';
import type { CallBy } from '../../callers';
import { bodyOf } from './answers';
import { readAs } from './body';
import type { Handler } from './route';

/** Answers an entry outside a transaction. What `run` returns is the entry's `answer`. */
export function read<Request, Answer, Who extends Caller>(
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

/** For uploads and downloads: `respond` reads the request and writes the response itself. */
export const raw = <Request, Answer, Who extends Caller>(
  entry: ApiCall<Request, Answer, Who>,
  respond: (call: CallBy<Who>) => Promise<Response>,
  bodyLimit?: number,
): Handler => ({ entry: entry as ApiCall, respond, bodyLimit });
