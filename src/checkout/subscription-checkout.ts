// For every area that sells the subscription, so that an unconfirmed payment in one holds the others.
import { getOrderStatus, type ContractOrder, type StandaloneOrder } from '../contract/subscription-orders';
import type { Order } from '../payment/runner';
import { call } from '../session/call';
import { dropPurchaseDrafts } from '../session/clear';
import { trackPaid } from '../telemetry/milestones';
import { createCheckout, importPayments } from './checkout';
import { Receipt, type Sale } from './sale';

export const checkout = createCheckout({
  scope: 'purchase',
  summary: Receipt,
  check: (id) => call(getOrderStatus, { order_id_payment: id }),
  onPaid() {
    // At once, so that a reload cannot bring the form back filled.
    dropPurchaseDrafts();
    trackPaid();
  },
});

/** The order for a tap on Confirm. */
export function subscriptionOrder<Request extends StandaloneOrder | ContractOrder>(
  sale: Sale<Request>,
): Order<Receipt> {
  const { request, price } = sale;
  const { registration_phone: phone, registration_mail: email } = request;
  let revision: string | undefined;
  return {
    intent: request,
    summary: { price, phone, email, orderType: 'order_type' in request ? request.order_type : undefined },
    price,
    async inspect(reopening) {
      const found = await (await importPayments()).inspectSale(sale, reopening, checkout.orders.peek());
      revision = found.revision;
      return found;
    },
    // With it the server refuses the order, should the subscription change before it arrives.
    place: (key) => sale.send(revision ? { ...request, revision } : request, key),
    onStalePrice: sale.onStale,
  };
}
