// Money that only a gateway's statement has told us of. It waits in review as a charge that has no order.
import type { PaymentSource } from '../../src/contract/staff-health';
import type { Charge } from '../platform/database/schema/orders';
import type { Store } from '../platform/services';
import { lockOrder } from './orders';

interface Transaction {
  gateway: PaymentSource;
  transaction_id: string;
}

/** Staff see this id in place of an order's code. "Sao kê" means "statement". */
const keyOf = ({ gateway, transaction_id }: Transaction) => ({
  order_id: `sao-ke-${gateway}-${transaction_id}`,
  transaction_id,
});

export function statementCharge(line: Transaction & { amount: number; paid_at: number }): Charge {
  const { order_id, transaction_id } = keyOf(line);
  const { gateway, amount, paid_at: received_at } = line;
  return {
    order_id,
    transaction_id,
    gateway,
    amount,
    received_at,
    attempt_id: null,
    outcome: 'unknown_order',
    state: 'REVIEW',
    delivered_at: null,
  };
}

/**
 * A notice or a query may bring the same money later, with its order. The statement's charge is then removed, so that
 * the money counts once. Returns false if staff have refunded it meanwhile, and nothing may then be delivered for it.
 */
export async function replaceStatementCharge(store: Store, transaction: Transaction): Promise<boolean> {
  const key = keyOf(transaction);
  const stored = store.db
    .selectFrom('charges')
    .select('state')
    .where((where) => where.and(key));
  if (!(await stored.executeTakeFirst())) return true;
  await lockOrder(store, key.order_id);
  const { numDeletedRows } = await store.db
    .deleteFrom('charges')
    .where((where) => where.and({ ...key, state: 'REVIEW' }))
    .executeTakeFirst();
  return numDeletedRows > 0;
}
