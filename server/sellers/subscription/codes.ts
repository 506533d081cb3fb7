// Promotions, vouchers and referrals on a subscription. Their rules are those of `features/promotions`.
import type { Code } from '../../../src/contract/code';
import * as calls from '../../../src/contract/offers';
import { LARGEST_PAGE } from '../../../src/contract/page';
import { discountOf } from '../../../src/contract/rules/discount';
import { findReferral, OWN_REFERRAL } from '../../features/commission/referrals';
import {
  codesOnOffer,
  findTyped,
  objectionTo,
  spellingOfTyped,
  termsOf,
  unknownCode,
} from '../../features/promotions/codes';
import { lockCodes } from '../../features/promotions/uses';
import { NO_EXTRAS } from '../../orders/orders';
import { lock } from '../../platform/database/dialect';
import type { PromotionRow } from '../../platform/database/schema/offers';
import { refusal } from '../../platform/http/answers';
import { guess } from '../../platform/http/guesses';
import { read } from '../../platform/http/read';
import { write, type WriteCall } from '../../platform/http/write';

const refused = (why: string) => refusal(why, { reason: 'CODE_REFUSED' });

/** A customer has one field for every kind of code, so a miss in both tables counts as one guess. */
async function findCode(call: WriteCall, typed: string) {
  const { id } = call.customer;
  const found = await guess(
    call,
    id,
    async () => (await findTyped(call, typed, id)) ?? findReferral(call, typed),
  );
  if (!found) throw refused(unknownCode(spellingOfTyped(typed)));
  if ('referrerId' in found && found.referrerId === id) throw refused(OWN_REFERRAL);
  return found;
}

async function requireFit(call: WriteCall, promotion: PromotionRow, subject: string, subtotal?: number) {
  const claimant = { customer_id: call.customer.id, kind: 'subscription', overridesOwnHolds: true } as const;
  const objection = await objectionTo(call, promotion, { ...claimant, subject, subtotal });
  if (objection) throw refused(objection);
}

function described(promotion: PromotionRow): Code {
  const { code, type, title, percent, amount, min_subtotal } = promotion;
  return { code, type, title, terms: termsOf(promotion), percent, amount, min_subtotal };
}

export const listCodes = read(calls.listCodes, async (_data, call) =>
  (await codesOnOffer(call, call.customer.id, 'subscription').limit(LARGEST_PAGE).execute()).map(described),
);

export const checkCode = write(calls.checkCode, async ({ promo_code }, call): Promise<Code> => {
  const found = await findCode(call, promo_code);
  if ('referrerId' in found) {
    const nothingOff = { percent: 0, amount: 0, min_subtotal: 0 };
    return { code: found.code, type: 'referral', title: 'Mã giới thiệu', terms: found.code, ...nothingOff };
  }
  await requireFit(call, found, '');
  return described(found);
});

/** What these codes add to an order at that price. With none it reads nothing and locks nothing. */
export async function takeCodes(call: WriteCall, typed: string[], subject: string, price: number) {
  const taken = { ...NO_EXTRAS, referrer_id: null as string | null };
  const promotions = [];
  for (const one of typed) {
    const found = await findCode(call, one);
    const column = 'referrerId' in found ? 'referral_code' : (`${found.type}_code` as const);
    if (taken[column]) throw refused(`Mã ${found.code} không dùng chung được với mã ${taken[column]}.`);
    taken[column] = found.code;
    if ('referrerId' in found) taken.referrer_id = found.referrerId;
    else promotions.push(found);
  }
  // A delivery locks its subject before its codes, so the same order is kept here.
  if (promotions.length) await lock(call.db, subject);
  await lockCodes(call, taken);
  for (const promotion of promotions) await requireFit(call, promotion, subject, price);
  return { ...taken, discount: discountOf(promotions, price), holds: promotions.length > 0 };
}
