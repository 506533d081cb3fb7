import { settings } from '../config/settings';
import { callPath, type ApiCall, type Endpoint } from '../contract/call';
import { Envelope, SUCCESS } from '../contract/envelope';
import { describeMismatch, isRecord, parseJson, readAs } from '../contract/json';
import { reportDefect } from '../log/defects';
import { ApiFailure } from './failure';

/** An answer's body as JSON. It throws for an HTTP error and for what is no envelope. */
export function readAnswer(httpStatus: number, body: string): Envelope {
  const json = parseJson(body);
  // Gateways wrap the envelope of an error in `error`.
  const answer = readAs(Envelope, isRecord(json) && isRecord(json.error) ? { ...json, ...json.error } : json);
  if (!answer || httpStatus < 200 || httpStatus > 299) throw new ApiFailure('server', answer, httpStatus);
  return answer;
}

/** The fault for an answer that is not what its call promises. `problem` names the field. */
export function wrongAnswer(call: Endpoint, problem: string): ApiFailure {
  reportDefect('BAD_ANSWER', `${call.event ?? ''} at ${callPath(call, settings)}: ${problem}`.trim());
  return new ApiFailure('server');
}

const checked = new WeakMap<Envelope, unknown>();

/** Holds an answer to its call's shape, once: one that came ahead of its screen was checked when it came. */
export function checkAnswer<Request, Answer>(call: ApiCall<Request, Answer>, envelope: Envelope): Answer {
  if (!checked.has(envelope))
    checked.set(envelope, call.answer.create(call.bare ? envelope : envelope.detail));
  return checked.get(envelope) as Answer;
}

/** The checked `answer` of a call. It throws a refusal for any status but success, unless the call is `bare`. */
export function readDetail<Request, Answer>(call: ApiCall<Request, Answer>, envelope: Envelope): Answer {
  if (!call.bare && envelope.status !== SUCCESS) {
    throw envelope.status === undefined
      ? wrongAnswer(call, 'status is missing')
      : new ApiFailure('refused', envelope);
  }
  try {
    return checkAnswer(call, envelope);
  } catch (error) {
    throw wrongAnswer(call, call.bare ? describeMismatch(error) : describeMismatch(error, 'detail'));
  }
}
