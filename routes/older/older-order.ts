import { type, unknown } from 'superstruct';
import { settings } from '../../src/config/settings';
import { numeric, text } from '../../src/contract/fields';
import { Offer, olderOrderPath, ProductContracts, productsPath } from '../../src/contract/older';
import { OrderStatus } from '../../src/contract/payment';
import type { ContractOrder } from '../../src/contract/purchase-requests';
import { servicePath } from '../../src/contract/service';
import { createCheckout } from '../../src/payment/checkout';
import { usesNewPayment } from '../../src/payment/host-payment';
import { call, callEvent } from '../../src/session/call';

const NEW = 1;
const RENEWAL = 3;

export const loadContracts = async () =>
  (await call(productsPath(settings), { provider_id: settings.codes.provider }, ProductContracts))
    .list_contract;

export const loadOffer = (contractId: number) =>
  callEvent(olderOrderPath(settings), 'get_offer', { contractId }, Offer);

/** The purchase module's scope and summary: both sell the same thing, so an unconfirmed payment in one must hold the other. */
export const checkout = createCheckout({
  scope: 'purchase',
  summary: type({ price: numeric, phone: text, email: text }),
  check: (id) => callEvent(servicePath(settings), 'get_order_code', { order_id_payment: id }, OrderStatus),
});

/** A new account is made for `ownPhone`; a renewal keeps its own. */
export function order(objId: number, offer: Offer, plan: Offer['plans'][number], ownPhone: string) {
  const { phone, email } = offer.current ?? { phone: ownPhone, email: '' };
  const data: ContractOrder = {
    registration_phone: phone,
    registration_mail: email,
    vat_info: null,
    package: { subServiceId: offer.subServiceId, prePaid: plan.prePaid },
    new_payment: usesNewPayment(),
    objId,
    order_type: offer.current ? RENEWAL : NEW,
  };
  return checkout.pay({
    intent: data,
    summary: { price: plan.price, phone, email },
    place: (key) => callEvent(olderOrderPath(settings), 'create', data, unknown(), key),
  });
}
