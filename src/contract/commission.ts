import { size, string, type, type Infer } from 'superstruct';
import { defineCall, Nothing } from './call';
import { flag, list, numeric, requiredFlag, requiredText, text } from './fields';
import { PageRequest, pageShape } from './page';

export type OfferKind = 'affiliate' | 'wallet';

const WalletEntry = type({
  id: text,
  title: text,
  reference: text,
  amount: numeric,
  created_at: text,
});

export const Wallet = type({
  balance: numeric,
  earned: numeric,
  items: list(WalletEntry),
  has_more: flag,
});
export type Wallet = Infer<typeof Wallet>;

export const Referral = type({
  id: text,
  buyer_phone: text,
  order_total: numeric,
  amount: numeric,
  cancelled: requiredFlag,
  created_at: text,
});
export type Referral = Infer<typeof Referral>;

/** `code` is the one that this customer has already taken. */
export const Offer = type({
  id: requiredText,
  title: text,
  description: text,
  ends_at: text,
  code: text,
  sold_out: flag,
  has_link: flag,
});
export type Offer = Infer<typeof Offer>;

const OneOffer = type({ id: size(string(), 1, 64) });
const OfferCode = type({ code: requiredText });

export const getWallet = defineCall({
  purpose: 'see the commission wallet',
  path: '{shopping}/v1/web/commission/get-my-commission-wallet',
  caller: 'customer',
  request: PageRequest,
  answer: Wallet,
});

export const getOwnCode = defineCall({
  purpose: 'share a referral code',
  path: '{shopping}/v1/web/commission/commission_referral',
  event: 'get_code',
  caller: 'customer',
  request: Nothing,
  answer: type({ referral_code: requiredText, percent: numeric }),
});

export const listReferrals = defineCall({
  purpose: 'see the referred orders',
  path: '{shopping}/v1/web/commission/commission_referral',
  event: 'get_list',
  caller: 'customer',
  request: PageRequest,
  answer: pageShape(Referral),
});

export const listAffiliateOffers = defineCall({
  purpose: 'see partners’ offers',
  path: '{shopping}/v1/web/commission/get-afiliate-marketing-list',
  caller: 'customer',
  request: PageRequest,
  answer: pageShape(Offer),
});

export const takeAffiliateCode = defineCall({
  purpose: 'take a partner’s code',
  path: '{shopping}/v1/web/commission/get-promotion-code-fr-afiliate-marketing',
  caller: 'customer',
  writes: true,
  request: OneOffer,
  answer: OfferCode,
});

export const clickOffer = defineCall({
  purpose: 'follow an offer’s link',
  path: '{shopping}/v1/web/commission/click-item-afiliate-marketing',
  caller: 'customer',
  writes: true,
  request: OneOffer,
  answer: type({ link: text }),
});

export const listWalletOffers = defineCall({
  purpose: 'see e-wallet vouchers',
  path: '{shopping}/v1/web/commission/get-voucher-{wallet}-list',
  caller: 'customer',
  request: PageRequest,
  answer: pageShape(Offer),
});

export const takeWalletCode = defineCall({
  purpose: 'take an e-wallet voucher',
  path: '{shopping}/v1/web/commission/{wallet}/get-promotion-code-fr-{wallet}',
  caller: 'customer',
  writes: true,
  request: OneOffer,
  answer: OfferCode,
});
