import type { EventData, InvoiceLine } from '../../src/contract/events';
import { amountOf, portionsOf, SHIPPING, type Portion } from '../../src/contract/rules/portions';
import type { Order } from '../platform/database/schema/orders';
import { emit } from '../platform/outbox/queue';
import type { Context, Store } from '../platform/services';
import { linesOf, nameOf } from './orders';
import { beforeVat } from './vat';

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

/** The lines of an order's invoice, or those of an adjustment for some `portions` of it. Shipping comes last. */
export async function invoiceLines(store: Store, order: Order, portions?: Portion[]) {
  const lines = await linesOf(store, order);
  const shipping = { sku: '', name: 'Phí vận chuyển', variant: '', quantity: 1, unit: '' };
  const describe = ({ position, quantity, amount }: Portion): InvoiceLine => {
    const line = lines[position] ?? {
      ...shipping,
      price: order.shipping_fee,
      vat_rate: order.shipping_vat_rate,
    };
    const { sku: id, price, unit, vat_rate } = line;
    const amount_before_vat = beforeVat(amount, vat_rate);
    return {
      ...{ id, name: nameOf(line), price, quantity, unit, vat_rate, amount, amount_before_vat },
      price_before_vat: beforeVat(price, vat_rate),
      vat: amount_before_vat === null ? null : amount - amount_before_vat,
    };
  };
  const all = portions ?? portionsOf(order, lines);
  const shipped = all.find(({ position }) => position === SHIPPING);
  return {
    items: all.filter((one) => one !== shipped).map(describe),
    shipping: shipped ? describe(shipped) : null,
  };
}

/** The invoice comes first, and its adjustments follow. */
export const invoicesOf = ({ db }: Store, { code }: Order) =>
  db.selectFrom('invoices').selectAll().where('order_code', '=', code).orderBy('id').execute();

async function enqueue({ db, now }: Store, order: Order, portions?: Portion[]) {
  await db
    .insertInto('invoices')
    .values({
      ...{ order_code: order.code, customer_id: order.customer_id, state: 'requested', requested_at: now },
      ...(portions
        ? { kind: 'adjustment', amount: amountOf(portions), portions: JSON.stringify(portions) }
        : { kind: 'invoice', amount: order.total }),
    })
    .execute();
}

/** Both the operator's e-invoice system and the staff's queue learn of it. */
export async function requestInvoice(context: Context, order: Order): Promise<void> {
  if (!order.invoice) return;
  const { code: order_code, customer_id, shipping_fee, discount, total } = order;
  await enqueue(context, order);
  await emit(context, 'invoice.requested', context.sellers[order.kind].streamOf(order), {
    ...{ order_code, customer_id, buyer: describeBuyer(order), shipping_fee, discount, total },
    ...(await invoiceLines(context, order)),
  });
}

/**
 * Asks for the invoice to be reduced by what is taken back. One that still waits for staff leaves their queue instead
 * if nothing remains. The event goes even then, since the operator's system may have issued it by itself.
 */
export async function requestAdjustment(
  context: Context,
  order: Order,
  portions: Portion[],
  remaining: number,
) {
  const [invoice] = await invoicesOf(context, order);
  if (!invoice) return;
  const { code: order_code, customer_id } = order;
  if (invoice.state === 'issued' || remaining > 0) await enqueue(context, order, portions);
  else
    await context.db
      .updateTable('invoices')
      .set({ state: 'void' })
      .where('order_code', '=', order_code)
      .execute();
  await emit(context, 'invoice.adjustment_requested', context.sellers[order.kind].streamOf(order), {
    ...{ order_code, customer_id, buyer: describeBuyer(order), invoice_number: invoice.number ?? '' },
    ...{ ...(await invoiceLines(context, order, portions)), total: amountOf(portions), remaining },
  });
}
