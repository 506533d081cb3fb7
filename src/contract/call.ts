// What an entry of the table of calls says. The entries stand with their areas, and calls.ts lists them all.
import { type, type Struct } from 'superstruct';
import type { Endpoint } from './endpoint';
import type { SINCE } from './rules/version';

/** Who may call. Each has one guard on the server, and one security scheme in the API's description. */
export type Caller =
  | 'anyone'
  | 'customer'
  | 'collaborator'
  | 'app token'
  | 'app bearer'
  | 'refresh token'
  | 'slip link'
  | 'incident link'
  | 'report link'
  | 'photo link'
  | 'tracking token'
  | 'gateway'
  | 'staff'
  | 'support'
  | 'finance'
  | 'catalogue'
  | 'admin'
  | 'operator'
  | 'signed webhook';

export { callBody, callPath, type Endpoint } from './endpoint';

export interface ApiCall<Request = unknown, Answer = unknown, Who extends Caller = Caller> extends Endpoint {
  /** Completes "The caller can …". */
  purpose: string;
  caller: Who;
  /** The body, or an event's `data`. For a GET, the query. */
  request: Struct<Request>;
  /** The `detail` of a success. */
  answer: Struct<Answer>;
  method?: 'GET';
  /** It changes something, so nothing repeats it or makes it ahead of need. */
  writes?: true;
  /** `answer` is the whole body, not its `detail`. */
  bare?: true;
  /** The request is a multipart form, with files beside the fields of `request`. */
  form?: true;
  /** The answer is a file of this media type. */
  file?: string;
  /** The pages work with an API that lacks it. */
  optional?: true;
  /** A second reading of a call that another entry defines, and whose handler answers it. */
  variant?: true;
  /** It does not exist in production. */
  sandbox?: true;
  /** The pages make it only in an app that has this ability. */
  since?: keyof typeof SINCE;
  /** The field of `request` that carries the customer's own phone. */
  phoneField?: string;
}

export const defineCall = <Request, Answer, Who extends Caller>(call: ApiCall<Request, Answer, Who>) => call;

/** What a page needs in order to make a call before its screen's code has arrived. */
export interface FirstCall extends Pick<ApiCall, 'path' | 'event' | 'since' | 'phoneField'> {
  name: string;
  data?: Record<string, string | number>;
  /** It is made only for an address with this parameter, whose number goes into the request's field `as`. */
  given?: string;
  as?: string;
}

/** The request of a call that takes nothing. */
export const Nothing = type({});

/** The path of the security service's events. */
export const SERVICE_PATH = '{shoppingV2}/v1/public/web/events-{svc}';
