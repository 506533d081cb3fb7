import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { SUCCESS } from '../../src/contract/envelope';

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

/** Returned by an action whose answer is not the usual envelope around a detail. */
export class WholeAnswer {
  constructor(readonly body: object) {}
}

export const SUCCESS_MESSAGE = 'Thành công';

export const bodyOf = (result: unknown): object =>
  result instanceof WholeAnswer
    ? result.body
    : { status: SUCCESS, msg: SUCCESS_MESSAGE, detail: result ?? null };
