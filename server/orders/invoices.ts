import type { EventData } from '../../src/contract/events';
import type { Order } from '../platform/database/schema/orders';
import { emit } from '../platform/outbox/queue';
import type { Context, Store } from '../platform/services';
import { itemsOf, linesOf } from './orders';

/** Whom an invoice is made out to. A company has a tax code, and the invoice may have an e-mail of its own. */
export interface Buyer {
  name: string;
  address: string;
  tax_code?: string;
  email?: string;
}

export const buyerOf = ({ invoice }: Pick<Order, 'invoice'>) =>
  invoice ? (JSON.parse(invoice) as Buyer) : undefined;

/** The buyer as events and the console show it. */
export function describeBuyer(
  order: Pick<Order, 'invoice' | 'email'>,
): EventData<'invoice.requested'>['buyer'] {
  const { name = '', address = '', tax_code = '', email = order.email } = buyerOf(order) ?? {};
  return { name, tax_code, address, email };
}

/** Both the operator's e-invoice system and the staff's queue learn of it. */
export async function requestInvoice(context: Context, order: Order): Promise<void> {
  if (!order.invoice) return;
  const { code: order_code, customer_id, shipping_fee, discount, total } = order;
  await context.db
    .insertInto('invoices')
    .values({ order_code, customer_id, amount: total, state: 'requested', requested_at: context.now })
    .execute();
  await emit(context, 'invoice.requested', context.sellers[order.kind].streamOf(order), {
    ...{ order_code, customer_id, buyer: describeBuyer(order) },
    ...{ items: itemsOf(await linesOf(context, order)), shipping_fee, discount, total },
  });
}

/** One that was issued stays, since only the e-invoice system can adjust that. */
export async function voidInvoice({ db }: Store, { code }: Order): Promise<void> {
  await db
    .updateTable('invoices')
    .set({ state: 'void' })
    .where((where) => where.and({ order_code: code, state: 'requested' }))
    .execute();
}
