import type { Generated } from 'kysely';
import type { EventData } from '../../src/contract/events';
import type { CompanyInvoice } from '../../src/contract/shop-orders';
import { emit } from '../platform/outbox/queue';
import type { Store } from '../platform/services';

declare module '../platform/database/tables' {
  interface Tables {
    /** One for each delivered order that asked for an invoice. Whom it is made out to stands on the order. */
    invoices: {
      id: Generated<number>;
      order_code: string;
      customer_id: string;
      amount: number;
      /** `void` was taken back before it was issued. */
      state: 'requested' | 'issued' | 'void';
      number: string | null;
      requested_at: number;
    };
  }
}

type InvoiceRequest = EventData<'invoice.requested'>;

/** From the `invoice` column of a subscription's order. */
export function subscriptionBuyer(stored: string, email: string): InvoiceRequest['buyer'] {
  const buyer = JSON.parse(stored) as {
    fullname: string;
    address: string;
    tax_code?: string;
    email?: string;
  };
  return {
    name: buyer.fullname,
    tax_code: buyer.tax_code ?? '',
    address: buyer.address,
    email: buyer.email ?? email,
  };
}

/** From the `invoice` column of a shop order. */
export function shopBuyer(stored: string): InvoiceRequest['buyer'] {
  const { company, tax_code, address, email } = JSON.parse(stored) as CompanyInvoice;
  return { name: company, tax_code, address, email };
}

/** Both the operator's e-invoice system and the staff's queue learn of it. */
export async function requestInvoice(store: Store, stream: string, request: InvoiceRequest) {
  const { order_code, customer_id, total } = request;
  await store.db
    .insertInto('invoices')
    .values({ order_code, customer_id, amount: total, state: 'requested', requested_at: store.now })
    .execute();
  await emit(store, 'invoice.requested', stream, request);
}

/** One that was issued stays: only the e-invoice system can cancel that. */
export async function voidInvoice({ db }: Store, order_code: string) {
  await db
    .updateTable('invoices')
    .set({ state: 'void' })
    .where((where) => where.and({ order_code, state: 'requested' }))
    .execute();
}
