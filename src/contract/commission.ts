import { type, type Infer } from 'superstruct';
import { flag, list, numeric, text } from './fields';
import type { Settings } from './settings';

export function commissionPaths({ api, names: { wallet } }: Settings) {
  const base = `${api.shopping}/v1/web/commission/`;
  return {
    wallet: `${base}get-my-commission-wallet`,
    /** Takes `get_code` and `get_list`. */
    referral: `${base}commission_referral`,
    click: `${base}click-item-afiliate-marketing`,
    offers: {
      affiliate: {
        list: `${base}get-afiliate-marketing-list`,
        code: `${base}get-promotion-code-fr-afiliate-marketing`,
      },
      wallet: {
        list: `${base}get-voucher-${wallet}-list`,
        code: `${base}${wallet}/get-promotion-code-fr-${wallet}`,
      },
    },
  };
}

export type OfferKind = 'affiliate' | 'wallet';

const WalletEntry = type({
  id: text,
  title: text,
  reference: text,
  amount: numeric,
  created_at: text,
});

export const Wallet = type({ balance: numeric, earned: numeric, items: list(WalletEntry), has_more: flag });
export type Wallet = Infer<typeof Wallet>;

export const OwnCode = type({ referral_code: text, percent: numeric });

export const Referral = type({
  id: text,
  buyer_phone: text,
  order_total: numeric,
  amount: numeric,
  cancelled: flag,
  created_at: text,
});
export type Referral = Infer<typeof Referral>;

/** `code` is the one that this customer has already taken. */
export const Offer = type({
  id: text,
  title: text,
  description: text,
  ends_at: text,
  code: text,
  sold_out: flag,
  has_link: flag,
});
export type Offer = Infer<typeof Offer>;

export const OfferCode = type({ code: text });
export const OfferLink = type({ link: text });
