import type { ApiCall } from '../../../src/contract/call';
import { profileOf } from '../auth/guards';
import { lock } from '../database/dialect';
import type { Customer, Database } from '../database/tables';
import { inTransaction } from '../services';
import { bodyOf } from './answers';
import { readAs } from './body';
import { idempotencyKeyOf, once } from './idempotency';
import { keepingCounts } from './limits';
import type { Call, Handler } from './route';

/** A write has read its caller's details. */
export type WriteCall = Call & { customer: Customer };

/** Take this before any other lock, so that no two transactions wait for each other. */
export const lockCustomer = (db: Database, customerId: string) => lock(db, `customer ${customerId}`);

const memoryOf = ({ db, customer, now }: Call, key: string) => ({
  find: () =>
    db
      .selectFrom('idempotency_keys')
      .select(['fingerprint', 'answer'])
      .where('customer_id', '=', customer.id)
      .where('key', '=', key)
      .executeTakeFirst(),
  keep: (first: { fingerprint: string; answer: string }) =>
    db
      .insertInto('idempotency_keys')
      .values({ customer_id: customer.id, key, ...first, created_at: now })
      .execute(),
  whenReused: 'Yêu cầu này đã được gửi trước đó với nội dung khác. Vui lòng kiểm tra lịch sử đơn hàng.',
});

/**
 * A signed-in customer's action that changes something. It runs in one transaction, after every other write of
 * that customer on any instance, and once for each Idempotency-Key. A refusal spends no key, and changes
 * nothing but what it counted against a limit.
 */
export function write<Request, Answer>(
  entry: ApiCall<Request, Answer, 'customer' | 'collaborator'>,
  run: (data: Request, call: WriteCall) => Promise<NoInfer<Answer>>,
): Handler {
  const whole = entry as ApiCall;
  async function runOnce(unchecked: unknown, outside: Call) {
    const data = readAs(entry.request, unchecked);
    const key = idempotencyKeyOf(outside);
    const outcome = await inTransaction(outside, async (call) => {
      await lockCustomer(call.db, call.customer.id);
      const customer = await profileOf(call);
      const answer = async () => bodyOf(whole, await run(data, { ...call, customer }));
      return keepingCounts(call.db, () => (key ? once(memoryOf(call, key), data, call, answer) : answer()));
    });
    return outcome();
  }
  return { entry: whole, action: { shape: whole.request, run: runOnce } };
}
