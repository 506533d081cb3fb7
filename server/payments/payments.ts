import { randomCode } from '../codes';
import type { Context } from '../services';
import type { Payment, Receipt } from './tables';

export type { Payment, Receipt };

/** Only the signed webhook moves a payment on from PENDING. */
export async function openPayment(
  { db, now }: Context,
  fields: Pick<Payment, 'customer_id' | 'kind' | 'amount'>,
): Promise<Payment> {
  const payment: Payment = {
    ...fields,
    id: randomCode('PAY', 16),
    subject: null,
    terms: '',
    state: 'OPEN',
    closed: null,
    status: 'PENDING',
    created_at: now,
    settled_at: null,
  };
  await db.insertInto('payments').values(payment).execute();
  return payment;
}

export const findPayment = ({ db }: Context, id: string): Promise<Payment | undefined> =>
  db.selectFrom('payments').selectAll().where('id', '=', id).executeTakeFirst();
