// The device owns a cart's codes. The server's cart is shared by all of a customer's devices, and takes a code as soon
// as it is asked what that is worth, so it is brought back to the device's codes each time that it is priced.
import { call, confirm, formatMoney } from 'telco-webview/kit';
import { applyPromotion, type PromotionRequest, type Quote } from '../../../src/contract/shop';
import { reasonIfRefused } from '../../../src/shell/failures';
import type { Codes } from './cart-rules';
import { cartOf, changeCart } from './cart-store';

const TYPES = ['promotion', 'voucher'] as const;

export const NO_CODES: Codes = { promotion_code: '', voucher_code: '' };

export const codesIn = ({ promotion_code, voucher_code }: Quote): Codes => ({ promotion_code, voucher_code });

const send = (
  { order_id }: Quote,
  promotion_code: string,
  type_promotion: PromotionRequest['type_promotion'],
) => call(applyPromotion, { order_id, promotion_code, type_promotion });

/** The quote with these codes and no others. Its notice says why one of them does not count now. */
export async function withCodes(quote: Quote, codes: Codes): Promise<Quote> {
  let refusals = '';
  for (const type of TYPES) {
    const code = codes[`${type}_code`];
    // A notice may be of a code that the server holds and the quote leaves out.
    if (code === quote[`${type}_code`] && (code || !quote.notice)) continue;
    const answer = code && (await send(quote, code, type).catch(reasonIfRefused));
    if (typeof answer !== 'string') quote = answer;
    else {
      refusals += `${answer} `;
      quote = await send(quote, '', type);
    }
  }
  return { ...quote, notice: refusals.trim() || quote.notice };
}

/** A cart takes one code of each type, and only the server's answer tells which type a code is, and its worth. */
export async function applyCode(merchantId: string, before: Quote, code: string) {
  const codes = { ...(cartOf(merchantId).codes ?? codesIn(before)) };
  changeCart(merchantId, { codes });
  const after = await send(before, code, 'voucher');
  const changed = TYPES.map((type) => `${type}_code` as const).filter((it) => before[it] !== after[it]);
  const old = changed.map((it) => before[it]).find(Boolean);
  const next = changed.map((it) => after[it]).find(Boolean) ?? code;
  const isWanted =
    !old ||
    after.discount >= before.discount ||
    (await confirm({
      message: `Mã ${next} không dùng chung được với mã ${old}, và giảm ít hơn ${formatMoney(before.discount - after.discount)}.`,
      ok: 'Dùng mã mới',
      cancel: 'Giữ mã cũ',
    }));
  if (!isWanted) return;
  for (const it of changed) codes[it] = after[it];
  changeCart(merchantId, { codes });
}
