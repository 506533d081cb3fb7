import { apiOrigin } from '../config/environment';
import { settings } from '../config/settings';
import { TIMINGS } from '../config/timings';
import { callBody, callPath, type ApiCall, type Endpoint } from '../contract/call';
import type { Envelope } from '../contract/envelope';
import { postJson } from './client';

export type RequestHeaders = Record<string, string>;

/** A path on the API host. A full address stays as it is, so it must come from the settings or pass `allowedUrl`. */
export const apiUrl = (path: string) => (/^https?:/.test(path) ? path : apiOrigin + path);

const request = (path: string, body: object, headers: RequestHeaders) =>
  postJson(apiUrl(path), body, headers);

/** Answers that were asked for before their screen was there, by their whole request. */
const ahead = new Map<string, Promise<Envelope>>();

/** Starts a read that a screen is about to make. The first equal `post` takes its answer, if that comes soon. */
export function postAhead(call: Endpoint, data: object, headers: RequestHeaders) {
  const [path, body] = [callPath(call, settings), callBody(call, data)];
  const key = JSON.stringify([path, body, headers]);
  const answer = request(path, body, headers);
  const forget = () => ahead.get(key) === answer && ahead.delete(key);
  ahead.set(key, answer);
  answer.then(() => setTimeout(forget, TIMINGS.headStart), forget);
}

/** One POST, never repeated. It answers the envelope whatever its status, or throws an `ApiFailure`. */
export function post(path: string, body: object, headers: RequestHeaders = {}): Promise<Envelope> {
  const key = JSON.stringify([path, body, headers]);
  const answer = ahead.get(key) ?? request(path, body, headers);
  ahead.delete(key);
  return answer;
}

/** `post` for an entry of the table of calls. */
export const postCall = <Request extends object, Answer>(
  call: ApiCall<Request, Answer>,
  data: NoInfer<Request>,
  headers: RequestHeaders,
) => post(callPath(call, settings), callBody(call, data), headers);
