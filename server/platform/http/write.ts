import type { Expression } from 'kysely';
import type { ApiCall } from '../../../src/contract/call';
import { customerWithId } from '../auth/customers';
import { tokenRefusal } from '../auth/guards';
import { lock } from '../database/dialect';
import { insertRow, prepared } from '../database/prepared';
import type { Customer, Database } from '../database/tables';
import { inTransaction } from '../services';
import { bodyOf } from './answers';
import { readAs } from './body';
import { idempotencyKeyOf, once, type Remembered } from './idempotency';
import { keepingCounts } from './limits';
import type { Call, Handler } from './route';

/** A write has read its caller's details. */
export type WriteCall = Call & { customer: Customer };

/** Take this before any other lock, so that no two transactions wait for each other. */
export const lockCustomer = (db: Database, customerId: string) => lock(db, `customer ${customerId}`);

const customerWithAnswer = prepared((db, id: Expression<string>, key: Expression<string>) =>
  customerWithId(db, id)
    .leftJoin('idempotency_keys', (join) => join.onRef('customer_id', '=', 'id').on('key', '=', key))
    .select(['fingerprint', 'answer']),
);

/** The caller's details, and the answer that they were first given for this key. */
async function recall({ db, customer: { id } }: Call, key = '') {
  const [found] = await customerWithAnswer(db, id, key);
  if (!found) throw tokenRefusal('invalid');
  const { fingerprint, answer, ...customer } = found;
  return { customer, first: fingerprint && answer ? { fingerprint, answer } : undefined };
}

const memoryOf = ({ db, customer, now }: Call, key: string, first?: Remembered) => ({
  find: () => Promise.resolve(first),
  keep: (kept: Remembered) =>
    insertRow(db, 'idempotency_keys', { customer_id: customer.id, key, created_at: now, ...kept }),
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
      const { customer, first } = await recall(call, key);
      const answer = async () => bodyOf(whole, await run(data, { ...call, customer }));
      return keepingCounts(call.db, () =>
        key ? once(memoryOf(call, key, first), data, call, answer) : answer(),
      );
    });
    return outcome();
  }
  return { entry: whole, action: { shape: whole.request, run: runOnce } };
}
