import { TIMINGS } from '../config/timings';
import { ApiFailure, connectionFailure } from './failure';
import { probe } from './reachable';

/** Whether an address answers with a file rather than an error. It throws if nothing answers. */
export async function fileAnswers(url: string): Promise<boolean> {
  const started = Date.now();
  let response = await probe(url, {}, TIMINGS.request);
  if (!response && Date.now() - started >= TIMINGS.request) throw new ApiFailure('timeout');
  // An API on another origin may send no CORS headers with its files. Then all that can be known is that it answers.
  response ??= await probe(url, { mode: 'no-cors' }, TIMINGS.probe);
  if (!response) throw connectionFailure();
  response.body?.cancel().catch(() => undefined);
  return (
    response.type === 'opaque' || (response.ok && !response.headers.get('Content-Type')?.includes('json'))
  );
}
