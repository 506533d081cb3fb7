import { settings } from '../../src/config/settings';
import {
  commissionPaths,
  Offer,
  OfferCode,
  OfferLink,
  OwnCode,
  Referral,
  Wallet,
  type OfferKind,
} from '../../src/contract/commission';
import { pageShape } from '../../src/contract/page';
import { call, callEvent } from '../../src/session/call';

const paths = commissionPaths(settings);

export const getWallet = (page: number) => call(paths.wallet, { page }, Wallet);
export const getOwnCode = () => callEvent(paths.referral, 'get_code', {}, OwnCode);
export const getReferrals = (page: number) =>
  callEvent(paths.referral, 'get_list', { page }, pageShape(Referral));
export const getOffers = (kind: OfferKind, page: number) =>
  call(paths.offers[kind].list, { page }, pageShape(Offer));
export const takeCode = (kind: OfferKind, id: string) => call(paths.offers[kind].code, { id }, OfferCode);
export const clickOffer = (id: string) => call(paths.click, { id }, OfferLink);
