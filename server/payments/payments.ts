import { randomCode } from '../codes';
import type { Context } from '../services';

export interface Payment {
  /** The `order_id_payment`, and the `trans_id` and `order_id` of the host's payload. */
  id: string;
  customer_id: string;
  /** Names the settlement that delivers the order. */
  kind: string;
  amount: number;
  status: 'PENDING' | 'SUCCESS' | 'FAIL';
  created_at: number;
  settled_at: number | null;
}

/** Money that the gateway says it took. Every outcome but `delivered` needs a person. */
export interface Receipt {
  payment_id: string;
  transaction_id: string;
  amount: number;
  outcome: 'delivered' | 'review' | 'paid_twice' | 'wrong_amount' | 'unknown_order';
  received_at: number;
}

declare module '../database/tables' {
  interface Tables {
    payments: Payment;
    receipts: Receipt;
  }
}

/** Only the signed webhook moves a payment on from PENDING. */
export async function openPayment(
  { db, now }: Context,
  fields: Pick<Payment, 'customer_id' | 'kind' | 'amount'>,
): Promise<Payment> {
  const payment: Payment = {
    ...fields,
    id: randomCode('PAY', 16),
    status: 'PENDING',
    created_at: now,
    settled_at: null,
  };
  await db.insertInto('payments').values(payment).execute();
  return payment;
}

export const findPayment = ({ db }: Context, id: string): Promise<Payment | undefined> =>
  db.selectFrom('payments').selectAll().where('id', '=', id).executeTakeFirst();
