import { commissionPaths } from '../../../src/contract/commission';
import { profileOf, signedIn } from '../../auth/guards';
import type { Feature } from '../../feature';
import { events, Nothing, post, read } from '../../http/route';
import { importOfferCodes, importOffers } from './import-offers';
import { importPayouts } from './import-payouts';
import { importReversals } from './import-reversals';
import { clickOffer, listOffers, takeCode } from './offers';
import { COMMISSION_PERCENT, referralCodeOf } from './referrals';
import { addSampleEarnings, addSampleOffers } from './samples';
import { getWallet, listReferrals } from './wallet';

const getCode = read(Nothing, async (_data, call) => ({
  referral_code: await referralCodeOf(call.db, (await profileOf(call)).id),
  percent: COMMISSION_PERCENT,
}));

export const feature: Feature = {
  routes(settings) {
    const paths = commissionPaths(settings);
    return [
      post(paths.wallet, signedIn, getWallet),
      events(paths.referral, signedIn, { get_code: getCode, get_list: listReferrals }),
      post(paths.click, signedIn, clickOffer),
      ...(['affiliate', 'wallet'] as const).flatMap((kind) => [
        post(paths.offers[kind].list, signedIn, listOffers(kind)),
        post(paths.offers[kind].code, signedIn, takeCode(kind)),
      ]),
    ];
  },
  importers: {
    offers: importOffers,
    'offer-codes': importOfferCodes,
    payouts: importPayouts,
    reversals: importReversals,
  },
  sharedSamples: addSampleOffers,
  customerSamples: addSampleEarnings,
};
