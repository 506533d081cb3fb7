import { createHash } from 'node:crypto';
import type { ApiCall } from '../../../src/contract/call';
import { IDEMPOTENCY_HEADER } from '../../../src/contract/envelope';
import { profileOf } from '../auth/guards';
import { lock } from '../database/dialect';
import type { Customer, Database } from '../database/tables';
import { inTransaction } from '../services';
import { badRequest, bodyOf, refusal } from './answers';
import { readAs } from './body';
import { keepingCounts } from './limits';
import type { Call, Handler } from './route';

/** A write has read its caller's details. */
export type WriteCall = Call & { customer: Customer };

/** Take this before any other lock, so that no two transactions wait for each other. */
export const lockCustomer = (db: Database, customerId: string) => lock(db, `customer ${customerId}`);

const sortKeys = (_key: string, value: unknown) =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

async function once(key: string, data: unknown, call: Call, run: () => Promise<object>): Promise<object> {
  const { db, http, customer, now } = call;
  const request = JSON.stringify([http.req.path, http.get('action'), data], sortKeys);
  const fingerprint = createHash('sha256').update(request).digest('base64url');
  const first = await db
    .selectFrom('idempotency_keys')
    .select(['fingerprint', 'answer'])
    .where('customer_id', '=', customer.id)
    .where('key', '=', key)
    .executeTakeFirst();
  if (first?.fingerprint === fingerprint) return JSON.parse(first.answer) as object;
  if (first) {
    throw refusal('Yêu cầu này đã được gửi trước đó với nội dung khác. Vui lòng kiểm tra lịch sử đơn hàng.', {
      reason: 'KEY_REUSED',
    });
  }
  const answer = await run();
  await db
    .insertInto('idempotency_keys')
    .values({ customer_id: customer.id, key, fingerprint, answer: JSON.stringify(answer), created_at: now })
    .execute();
  return answer;
}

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
    const key = outside.http.req.header(IDEMPOTENCY_HEADER);
    if (key && !/^[!-~]{1,128}$/.test(key)) {
      throw badRequest(`${IDEMPOTENCY_HEADER} chỉ gồm tối đa 128 ký tự ASCII, không có dấu cách.`);
    }
    const outcome = await inTransaction(outside, async (call) => {
      await lockCustomer(call.db, call.customer.id);
      const customer = await profileOf(call);
      const answer = async () => bodyOf(whole, await run(data, { ...call, customer }));
      return keepingCounts(call.db, () => (key ? once(key, data, call, answer) : answer()));
    });
    return outcome();
  }
  return { entry: whole, action: { shape: whole.request, run: runOnce } };
}
