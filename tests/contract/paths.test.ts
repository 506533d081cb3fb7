// The pages and the reference server share these functions, so no other test would notice a changed path.
import { expect, test } from 'vitest';
import { defaultSettings as settings } from '../../src/contract/default-settings';
import {
  answersPath,
  authPath,
  collaboratorPaths,
  commissionPaths,
  customerInfoPath,
  customerPath,
  miniAppPath,
  olderOrderPath,
  productsPath,
  refreshPath,
  registerPath,
  servicePath,
  shopPaths,
  siblingEventsPath,
  slipPath,
  statusPath,
} from '../support/paths';

const shop = shopPaths(settings);
const commission = commissionPaths(settings);
const WEB = '/api/shopping/v1/web';

test.each([
  ['/api/auth/v1/web/auth', authPath(settings)],
  ['/api/auth/v1/web/auth/refresh', refreshPath(settings)],
  ['/api/shopping-v2/v1/web/customer/events', customerPath(settings)],
  ['/api/shopping-v2/v1/web/customer/get-info', customerInfoPath(settings)],
  ['/api/shopping-v2/v1/public/web/events-safe', servicePath(settings)],
  ['/api/billing/v1/public/safe/home', statusPath(settings)],
  ['/api/billing/v1/public/safe/register', registerPath(settings)],
  ['/api/billing/v1/public/safe/events', siblingEventsPath(settings)],
  ['/api/billing/v1/public/survey/customer-answers', answersPath(settings)],
  ['/api/billing/v1/public/tv/active-gifts', shop.gift],
  ['/api/billing/v1/billing/merchant/partner/printing-order', slipPath(settings)],
  ['/api/gateway/in/miniapp/v1/get-permission', miniAppPath(settings, 'get-permission')],
  ['/api/ctv/reports/', collaboratorPaths(settings).reports],
  [`${WEB}/auth/events-address`, shop.addresses],
  [`${WEB}/product/get-all`, shop.products],
  [`${WEB}/product/get-all`, productsPath(settings)],
  [`${WEB}/product/events-product`, shop.product],
  [`${WEB}/cart/events-cart`, shop.cart],
  [`${WEB}/order/events-order`, shop.order],
  [`${WEB}/order/events-order-tv`, shop.tv],
  [`${WEB}/order/events-order-game`, shop.game],
  [`${WEB}/order/events-order-safe`, olderOrderPath(settings)],
  [`${WEB}/order/get-histories`, shop.history],
  [`${WEB}/payment/cod`, shop.cod],
  [`${WEB}/promotion/get-my-promotion-list`, shop.promotions],
  [`${WEB}/promotion/apply-promotion-value`, shop.promotion],
  [`${WEB}/shopping/apply-referral-code`, shop.referral],
  [`${WEB}/commission/commission_referral`, commission.referral],
  [`${WEB}/commission/get-my-commission-wallet`, commission.wallet],
  [`${WEB}/commission/click-item-afiliate-marketing`, commission.click],
])('%s stays where other servers have it', (expected, path) => expect(path).toBe(expected));
