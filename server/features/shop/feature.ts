import { shopPaths } from '../../../src/contract/shop';
import { ReferralRequest } from '../../../src/contract/shop-requests';
import { signedIn } from '../../auth/guards';
import type { Feature } from '../../feature';
import { events, post, read, type Call } from '../../http/route';
import { checkReferralCode } from '../commission/referrals';
import { addressActions } from './addresses';
import { applyPromotion, updateCart } from './carts';
import { activateGift } from './gifts';
import { getHistory } from './history';
import { importProducts } from './import-products';
import { importPromotions } from './import-promotions';
import { cancelOrder, getOrder, getOrderCode } from './orders';
import { orderInAdvance, orderOnDelivery, PAYMENT_KIND } from './place-order';
import { getProduct, listProducts } from './products';
import { listPromotions } from './promotions';
import { addCustomerSamples, addShopSamples } from './samples';
import { settleOrder } from './settlement';

const checkReferral = read(ReferralRequest, async ({ referral_code }, { db, customer }: Call) => ({
  referral_code: (await checkReferralCode(db, customer.id, referral_code)).code,
}));

export const feature: Feature = {
  routes(settings) {
    const paths = shopPaths(settings);
    return [
      post(paths.products, signedIn, listProducts),
      events(paths.product, signedIn, { get: getProduct }),
      events(paths.addresses, signedIn, addressActions),
      events(paths.cart, signedIn, { update: updateCart }),
      post(paths.promotions, signedIn, listPromotions),
      post(paths.promotion, signedIn, applyPromotion),
      post(paths.referral, signedIn, checkReferral),
      events(paths.order, signedIn, {
        create: orderInAdvance('goods'),
        get: getOrder,
        cancel: cancelOrder,
        get_order_code: getOrderCode,
      }),
      events(paths.tv, signedIn, { create: orderInAdvance('tv') }),
      events(paths.game, signedIn, { create: orderInAdvance('game') }),
      post(paths.cod, signedIn, orderOnDelivery),
      post(paths.history, signedIn, getHistory),
      post(paths.gift, signedIn, activateGift),
    ];
  },
  settlements: { [PAYMENT_KIND]: settleOrder },
  importers: { products: importProducts, promotions: importPromotions },
  personas: { shopper: 'Has a delivery address for the shop' },
  sharedSamples: addShopSamples,
  customerSamples: addCustomerSamples,
};
