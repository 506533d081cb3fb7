import { call } from 'telco-webview/kit';
import { subscriptionOrder } from '../../src/checkout/subscription-checkout';
import { settings } from '../../src/config/settings';
import { createOrder, getOffer, listContracts, type Offer } from '../../src/contract/legacy-purchase';
import type { CurrentPackage } from '../../src/contract/purchase';
import { ORDER_TYPE, type ContractOrder } from '../../src/contract/subscription-orders';
import { usesNewPayment } from '../../src/payment/payload';

export const loadContracts = async () =>
  (await call(listContracts, { provider_id: settings.codes.provider })).list_contract;

export const loadOffer = (contractId: number) => call(getOffer, { contractId });

const heldIn = ({ current, subServiceId, packageName }: Offer): CurrentPackage | undefined =>
  current && {
    PhoneNumber: current.phone,
    Email: current.email,
    SubServiceId: subServiceId,
    PackageName: packageName,
    ToDate: current.expire,
    Revision: current.revision,
  };

interface Choice {
  objId: number;
  offer: Offer;
  plan: Offer['plans'][number];
  /** For a new account. A renewal keeps its own. */
  phone: string;
}

/** `onStale` runs if the offer on screen is out of date. */
export function orderFor({ objId, offer, plan, phone }: Choice, onStale: () => void) {
  const shown = heldIn(offer);
  const request: ContractOrder = {
    registration_phone: shown?.PhoneNumber ?? phone,
    registration_mail: shown?.Email ?? '',
    vat_info: null,
    package: { subServiceId: offer.subServiceId, prePaid: plan.prePaid },
    new_payment: usesNewPayment(),
    objId,
    order_type: shown ? ORDER_TYPE.renewal : ORDER_TYPE.new,
  };
  return subscriptionOrder({
    request,
    price: plan.price,
    send: (data, key) => call(createOrder, data, key),
    onStale,
    held: shown && { shown, contractNo: '', read: () => loadOffer(objId).then(heldIn) },
  });
}
