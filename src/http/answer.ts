import { Envelope, SUCCESS } from '../contract/envelope';
import { isRecord, parseJson, readAs, type Shape } from '../contract/json';
import { ApiFailure } from './failure';

/** An answer's body as JSON. It throws for an HTTP error and for what is no envelope. */
export function readAnswer(httpStatus: number, body: string): Envelope {
  const json = parseJson(body);
  // Gateways wrap the envelope of an error in `error`.
  const answer = readAs(Envelope, isRecord(json) && isRecord(json.error) ? { ...json, ...json.error } : json);
  if (!answer || httpStatus < 200 || httpStatus > 299) throw new ApiFailure('server', answer, httpStatus);
  return answer;
}

/** The checked `detail` of a successful answer. It throws a refusal for any other status. */
export function readDetail<T>(answer: Envelope, shape: Shape<T>): T {
  if (answer.status !== SUCCESS)
    throw new ApiFailure(answer.status === undefined ? 'server' : 'refused', answer);
  try {
    return shape.create(answer.detail);
  } catch {
    throw new ApiFailure('server');
  }
}
