import { sql } from 'kysely';
import { MINUTE } from '../platform/clock';
import type { Job } from '../platform/feature';
import { inTransaction } from '../platform/services';
import { moveCharge, reflect } from './charges';
import { UNPAID } from './order-rules';
import { lockPayment } from './payments';

/**
 * While instances are upgraded one by one, those of version 0.1.0 go on taking money and write no states. Such a
 * charge lands in review, beside an order that still reads unpaid, until this gives both their states.
 */
export const adoptOlderCharges: Job = {
  everyMs: MINUTE,
  async run(outside) {
    const charges = await outside.db
      .selectFrom('receipts')
      .innerJoin('payments', 'payments.id', 'receipts.payment_id')
      .selectAll('receipts')
      .where('receipts.state', '=', sql.lit('REVIEW' as const))
      .where('outcome', 'in', ['delivered', 'review'])
      .where('payments.state', 'in', UNPAID)
      .execute();
    for (const charge of charges) {
      await inTransaction(outside, async (context) => {
        const payment = await lockPayment(context, charge.payment_id);
        if (payment?.state !== 'PAID') return;
        if (charge.outcome === 'review') await reflect(context, payment, charge);
        else await moveCharge({ ...context, now: charge.received_at }, payment, charge, 'delivered');
      });
    }
  },
};
