import { call, confirm, formatMoney } from 'telco-webview/kit';
import { applyPromotion, type PromotionRequest, type Quote } from '../../../src/contract/shop';

const TYPES = ['promotion', 'voucher'] as const;

const send = (
  { order_id }: Quote,
  promotion_code: string,
  type_promotion: PromotionRequest['type_promotion'],
) => call(applyPromotion, { order_id, promotion_code, type_promotion });

/** A code that does not count now is still on the cart, and shows as its notice. */
export const hasCodes = (quote: Quote) => !!(quote.promotion_code || quote.voucher_code || quote.notice);

export const removeCodes = (quote: Quote) =>
  send(quote, '', 'voucher').then(() => send(quote, '', 'promotion'));

/** A cart takes one code of each type, and only the server's answer tells which type a code is, and its worth. */
export async function applyCode(before: Quote, code: string) {
  const after = await send(before, code, 'voucher');
  const type = TYPES.find((it) => before[`${it}_code`] && before[`${it}_code`] !== after[`${it}_code`]);
  if (!type || after.discount >= before.discount) return;
  const [old, next] = [before[`${type}_code`], after[`${type}_code`]];
  const replace = await confirm({
    message: `Mã ${next} không dùng chung được với mã ${old}, và giảm ít hơn ${formatMoney(before.discount - after.discount)}.`,
    ok: 'Dùng mã mới',
    cancel: 'Giữ mã cũ',
  });
  if (!replace) await send(before, old, type);
}
