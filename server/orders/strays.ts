// Handles a signed notice for an attempt that we do not know, as after a restore from a backup.
import type { GatewayName } from '../../src/contract/gateways';
import { lock } from '../platform/database/dialect';
import type { Notice } from '../platform/database/schema/orders';
import { inTransaction, type Context } from '../platform/services';
import type { SignedReport } from './gateways/gateway';
import { findOrderByCode, lockOrder } from './orders';
import { logOutcome, receive, recordNotice, type Outcome } from './settle';

/**
 * Stores it once, with the order that it names if we have that. Money goes to review, and is neither delivered nor
 * returned by itself: either may have been done already, in the time that the database has lost.
 */
export async function receiveStray(
  outside: Context,
  gateway: GatewayName,
  report: SignedReport,
): Promise<Outcome> {
  const { attemptId, orderCode, status, transaction_id = '', amount } = report;
  const named = orderCode ? await findOrderByCode(outside, orderCode) : undefined;
  const order_id = named?.id ?? orderCode ?? attemptId;
  const notice: Notice = { order_id, attempt_id: null, gateway, source: 'notice', transaction_id, amount };
  const outcome = await inTransaction(outside, async (context): Promise<Outcome> => {
    const order = await lockOrder(context, order_id);
    // A suspicious payment has been debited too.
    if (!transaction_id || (status !== 'paid' && status !== 'suspicious')) {
      await recordNotice(context, { ...notice, attempt_id: attemptId }, 'failed');
      return 'unchanged';
    }
    await lock(context.db, `transaction ${gateway} ${transaction_id}`);
    const known = await context.db
      .selectFrom('charges')
      .select('order_id')
      .where((where) => where.and({ gateway, transaction_id }))
      .executeTakeFirst();
    return known ? 'unchanged' : receive(context, order, notice, 'unmatched');
  });
  logOutcome(outside, notice, outcome, true);
  return outcome;
}
