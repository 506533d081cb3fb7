import { call } from 'telco-webview/kit';
import * as calls from '../../src/contract/commission';

export const getWallet = (page: number) => call(calls.getWallet, { page });
export const getOwnCode = () => call(calls.getOwnCode, {});
export const getReferrals = (page: number) => call(calls.listReferrals, { page });
export const getOffers = (kind: calls.OfferKind, page: number) =>
  call(kind === 'wallet' ? calls.listWalletOffers : calls.listAffiliateOffers, { page });
export const takeCode = (kind: calls.OfferKind, id: string) =>
  call(kind === 'wallet' ? calls.takeWalletCode : calls.takeAffiliateCode, { id });
export const clickOffer = (id: string) => call(calls.clickOffer, { id });
