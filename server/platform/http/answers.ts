import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { ApiCall } from '../../../src/contract/call';
import { SUCCESS } from '../../../src/contract/envelope';

/** Thrown to end a call with this answer. Whatever the call wrote is rolled back. */
export class Refusal extends Error {
  constructor(
    readonly httpStatus: ContentfulStatusCode,
    readonly body: { status: number; msg: string; statusCode?: number; detail?: unknown },
    readonly headers?: Record<string, string>,
  ) {
    super(body.msg);
  }
}

/** A well-formed request that the business says no to. The customer reads `msg`. */
export const refusal = (msg: string, detail?: unknown) => new Refusal(200, { status: 0, msg, detail });

/** A request that our pages would never send. */
export const badRequest = (msg: string) => new Refusal(400, { status: 0, msg });

export const failure = (httpStatus: ContentfulStatusCode, msg: string) =>
  new Refusal(httpStatus, { status: 0, msg });

export const SUCCESS_MESSAGE = 'Thành công';

export const success = (detail: unknown) => ({
  status: SUCCESS,
  msg: SUCCESS_MESSAGE,
  detail: detail ?? null,
});

/** The whole body for what a handler has returned. */
export const bodyOf = ({ bare }: ApiCall, result: unknown) => (bare ? (result as object) : success(result));
