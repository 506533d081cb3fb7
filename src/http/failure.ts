import type { Envelope } from '../contract/envelope';

export type FailureKind =
  /** No answer came. The call may or may not have had its effect. */
  | 'timeout'
  | 'unreachable'
  | 'offline'
  /** An HTTP error, or an answer that is not what the call promises. */
  | 'server'
  /** The server understood, and said no. */
  | 'refused'
  /** A call that needs a customer was made outside the app. */
  | 'no-host'
  /** The session ended, and the customer has already been told. */
  | 'session';

export class ApiFailure extends Error {
  constructor(
    readonly kind: FailureKind,
    readonly answer?: Envelope,
    readonly httpStatus?: number,
  ) {
    super(kind);
  }
}

export const isFailure = (error: unknown, ...kinds: FailureKind[]): error is ApiFailure =>
  error instanceof ApiFailure && kinds.includes(error.kind);

export const isNetworkFault = (error: unknown) => isFailure(error, 'timeout', 'unreachable', 'offline');

/** The failure for a request that got no answer at all. */
export const connectionFailure = () => new ApiFailure(navigator.onLine ? 'unreachable' : 'offline');
