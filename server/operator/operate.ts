import type { ApiCall } from '../../src/contract/call';
import { IDEMPOTENCY_HEADER } from '../../src/contract/envelope';
import { lock } from '../platform/database/dialect';
import { bodyOf } from '../platform/http/answers';
import { readAs } from '../platform/http/body';
import type { CallBy } from '../platform/http/callers';
import { idempotencyKeyOf, once } from '../platform/http/idempotency';
import type { Handler } from '../platform/http/route';
import { inTransaction } from '../platform/services';

export type OperatorCall = CallBy<'operator'>;

/** All API keys share one memory, so that a call that is repeated with the next key still counts once. */
const memoryOf = ({ db, now }: OperatorCall, key: string) => ({
  find: () => db.selectFrom('operator_requests').selectAll().where('key', '=', key).executeTakeFirst(),
  keep: (first: { fingerprint: string; answer: string }) =>
    db
      .insertInto('operator_requests')
      .values({ key, ...first, created_at: now })
      .execute(),
  whenReused: `${IDEMPOTENCY_HEADER} này đã được dùng cho một yêu cầu khác.`,
});

/**
 * A change by the operator's systems. It runs in one transaction, and once for each Idempotency-Key. Its answer is
 * kept for good, so it must name no person.
 */
export function operate<Request, Answer>(
  entry: ApiCall<Request, Answer, 'operator'>,
  run: (data: Request, call: OperatorCall) => Promise<NoInfer<Answer>>,
  bodyLimit?: number,
): Handler {
  const whole = entry as ApiCall;
  function runOnce(unchecked: unknown, outside: OperatorCall) {
    const [data, key] = [readAs(entry.request, unchecked), idempotencyKeyOf(outside)];
    return inTransaction(outside, async (call) => {
      const answer = async () => bodyOf(whole, await run(data, call));
      if (!key) return answer();
      await lock(call.db, `operator request ${key}`);
      return once(memoryOf(call, key), data, call, answer);
    });
  }
  return { entry: whole, action: { shape: whole.request, run: runOnce }, bodyLimit };
}
