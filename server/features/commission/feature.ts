import * as calls from '../../../src/contract/commission';
import { profileOf } from '../../platform/auth/guards';
import type { Feature } from '../../platform/feature';
import { read } from '../../platform/http/read';
import { importOfferCodes, importOffers } from './import-offers';
import { importPayouts } from './import-payouts';
import { importReversals } from './import-reversals';
import { clickOffer, listOffers, takeCode } from './offers';
import { COMMISSION_PERCENT, referralCodeOf } from './referrals';
import { getWallet, listReferrals } from './wallet';

const getCode = read(calls.getOwnCode, async (_data, call) => ({
  referral_code: await referralCodeOf(call.db, (await profileOf(call)).id),
  percent: COMMISSION_PERCENT,
}));

export const feature: Feature = {
  handlers: [
    getWallet,
    getCode,
    listReferrals,
    clickOffer,
    ...(['affiliate', 'wallet'] as const).flatMap((kind) => [listOffers(kind), takeCode(kind)]),
  ],
  importers: {
    offers: importOffers,
    'offer-codes': importOfferCodes,
    payouts: importPayouts,
    reversals: importReversals,
  },
};
