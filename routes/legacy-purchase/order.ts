import { settings } from '../../src/config/settings';
import { createOrder, getOffer, listContracts, type Offer } from '../../src/contract/legacy-purchase';
import { ORDER_TYPE } from '../../src/contract/purchase';
import type { ContractOrder } from '../../src/contract/subscription-orders';
import { usesNewPayment } from '../../src/payment/host-payment';
import { checkout } from '../../src/payment/subscription-checkout';
import { call } from '../../src/session/call';
import { userPhone } from '../../src/session/store';

export const loadContracts = async () =>
  (await call(listContracts, { provider_id: settings.codes.provider })).list_contract;

export const loadOffer = (contractId: number) => call(getOffer, { contractId });

/** A new account is made for the customer's phone; a renewal keeps its own. `onStale` runs if the price has changed. */
export function order(objId: number, offer: Offer, plan: Offer['plans'][number], onStale: () => void) {
  const { phone, email } = offer.current ?? { phone: userPhone.value, email: '' };
  const data: ContractOrder = {
    registration_phone: phone,
    registration_mail: email,
    vat_info: null,
    package: { subServiceId: offer.subServiceId, prePaid: plan.prePaid },
    new_payment: usesNewPayment(),
    objId,
    order_type: offer.current ? ORDER_TYPE.renewal : ORDER_TYPE.new,
  };
  return checkout.pay({
    intent: data,
    summary: { price: plan.price, phone, email },
    price: { shown: plan.price, onStale },
    place: (key) => call(createOrder, data, key),
  });
}
