import { apiUrl } from '../config/environment';
import { settings } from '../config/settings';
import { TIMINGS } from '../config/timings';
import { callBody, callPath, type ApiCall, type Endpoint } from '../contract/call';
import { SUCCESS, type Envelope } from '../contract/envelope';
import { postJson } from './client';
import type { RequestHeaders } from './middleware';

const request = (path: string, body: object, headers: RequestHeaders) =>
  postJson(apiUrl(path), body, headers);

/** Answers that were asked for before their screen was there, by their whole request. */
const ahead = new Map<string, { answer: Promise<Envelope>; until: number }>();
/** Requests that a screen has made itself, and that are still under way. */
const underWay = new Set<string>();

/** For the end of a visit, and for any change: no price or list from before it may be shown. */
export const forgetAnswersAhead = () => ahead.clear();

// By the clock, since a hidden web view's timers may stand still.
function answerAhead(key: string) {
  const kept = ahead.get(key);
  return kept && kept.until > Date.now() ? kept.answer : undefined;
}

/**
 * Starts a read that a screen is about to make, unless that has been done or its answer is `known`. The first equal
 * `post` takes the answer. It returns the answer that now waits, if one does.
 */
export function postAhead(call: Endpoint, data: object, headers: RequestHeaders, known?: Promise<Envelope>) {
  const [path, body] = [callPath(call, settings), callBody(call, data)];
  const key = JSON.stringify([path, body, headers]);
  if (answerAhead(key) || underWay.has(key)) return answerAhead(key);
  const kept = { answer: known ?? request(path, body, headers), until: Infinity };
  ahead.set(key, kept);
  kept.answer.then(
    ({ status }) => (kept.until = Date.now() + (status === SUCCESS ? TIMINGS.prefetched : TIMINGS.headStart)),
    () => (kept.until = 0),
  );
  return kept.answer;
}

/** One POST, never repeated. It answers the envelope whatever its status, or throws an `ApiFailure`. */
export function post(path: string, body: object, headers: RequestHeaders = {}): Promise<Envelope> {
  const key = JSON.stringify([path, body, headers]);
  const answer = answerAhead(key) ?? request(path, body, headers);
  const done = () => underWay.delete(key);
  ahead.delete(key);
  underWay.add(key);
  answer.then(done, done);
  return answer;
}

/** `post` for an entry of the table of calls. */
export function postCall<Request extends object, Answer>(
  call: ApiCall<Request, Answer>,
  data: NoInfer<Request>,
  headers: RequestHeaders,
) {
  if (call.writes) forgetAnswersAhead();
  return post(callPath(call, settings), callBody(call, data), headers);
}
