import { type, unknown, type Infer } from 'superstruct';
import { maybe, numeric, text } from './fields';

/** What every API answer is wrapped in. `status` 1 is success unless a call says otherwise. */
export const Envelope = type({
  status: maybe(numeric),
  statusCode: maybe(numeric),
  msg: text,
  detail: unknown(),
});
export type Envelope = Infer<typeof Envelope>;

export const SUCCESS = 1;
export const WEB_TOKEN_EXPIRED = 1001;
export const WEB_TOKEN_INVALID = 1003;
export const APP_TOKEN_REFUSED = 10403;
export const IDEMPOTENCY_HEADER = 'Idempotency-Key';

/** Which token an answer refuses, if any. */
export function refusedToken(answer: Envelope | undefined): 'web' | 'app' | undefined {
  if (!answer) return undefined;
  if (answer.statusCode === APP_TOKEN_REFUSED) return 'app';
  const byStatus = answer.status === WEB_TOKEN_EXPIRED || answer.status === WEB_TOKEN_INVALID;
  return byStatus || ['Token has expired', 'Token hết hạn'].includes(answer.msg.normalize())
    ? 'web'
    : undefined;
}
