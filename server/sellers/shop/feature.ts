import * as calls from '../../../src/contract/shop';
import type { Feature } from '../../platform/feature';
import { read } from '../../platform/http/read';
import { checkReferralCode } from '../../features/commission/referrals';
import { addressHandlers } from './addresses';
import { applyPromotion, updateCart } from './carts';
import { activateGift, listGifts } from './gifts';
import { getHistory } from './history';
import { importProducts } from './import-products';
import { cancelOrder, payOrder } from './order-actions';
import { getOrder, getOrderCode } from './orders';
import { orderInAdvance, orderOnDelivery } from './place-order';
import { getProduct, listProducts } from './products';
import { listPromotions } from './promotions';

const checkReferral = read(calls.checkReferral, async ({ referral_code }, call) => ({
  referral_code: (await checkReferralCode(call, call.customer.id, referral_code)).code,
}));

export const feature: Feature = {
  handlers: [
    listProducts,
    getProduct,
    ...addressHandlers,
    updateCart,
    listPromotions,
    applyPromotion,
    checkReferral,
    ...(['goods', 'tv', 'game'] as const).map(orderInAdvance),
    orderOnDelivery,
    getOrder,
    payOrder,
    cancelOrder,
    getOrderCode,
    getHistory,
    listGifts,
    activateGift,
  ],
  importers: { products: importProducts },
};
