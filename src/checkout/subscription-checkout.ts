// Every area that sells the subscription shares this checkout, so an unconfirmed payment in one holds up the others.
import { getOrderStatus, type ContractOrder, type StandaloneOrder } from '../contract/subscription-orders';
import type { Order } from '../payment/runner';
import { call } from '../session/call';
import { dropPurchaseDrafts } from '../session/clear';
import { trackPaid } from '../telemetry/milestones';
import { createCheckout, importPayments } from './checkout';
import { SaleSummary, type Sale } from './sale';

export const checkout = createCheckout({
  scope: 'purchase',
  summary: SaleSummary,
  check: (id) => call(getOrderStatus, { order_id_payment: id }),
  onPaid({ price }) {
    // The drafts go at once, so that a reload cannot bring the form back filled.
    dropPurchaseDrafts();
    if (price) trackPaid();
  },
});

/** Makes the order for a tap on Confirm. */
export function subscriptionOrder<Request extends StandaloneOrder | ContractOrder>(
  sale: Sale<Request>,
): Order<SaleSummary> {
  const { request, price } = sale;
  const { registration_phone: phone, registration_mail: email } = request;
  let revision: string | undefined;
  return {
    intent: request,
    summary: { price, phone, email, orderType: 'order_type' in request ? request.order_type : undefined },
    price,
    withoutHost: sale.isFree,
    async inspect(reopening) {
      const followed = checkout.orders.peek().map(({ code }) => code);
      const found = await (await importPayments()).inspectSale(sale, reopening, followed);
      revision = found.revision;
      return found;
    },
    // `revision` lets the server refuse the order if the subscription changes before the order arrives.
    place: (key) => sale.send(revision ? { ...request, revision } : request, key),
    onStalePrice: sale.onStale,
  };
}
