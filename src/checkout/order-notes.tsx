// What our server adds to an order in the history. A plain API sends none of it.
import type { Standing } from '../contract/payment';
import { CAUSE_CLAUSES } from '../contract/rules/causes';
import { formatMoney } from '../contract/rules/money';
import { Hotline } from '../shell/hotline';
import { Callout } from '../ui/card';

const EXTRA_PAYMENT = new Map([
  ['REVIEW', 'đang chờ nhân viên hoàn lại'],
  ['REFUNDING', 'đang được hoàn lại'],
  ['REFUNDED', 'đã được hoàn lại'],
]);

const CLOSURES = new Map([
  ['cancelled', 'Đã hủy'],
  ['replaced', 'Đã thay bằng đơn khác'],
  ['superseded', 'Đã mua bằng đơn khác'],
]);

/** The badge of an unpaid order that did not simply fail or run out. */
export const closureOf = ({ state, reason = '' }: Standing) =>
  state === 'EXPIRED' || state === 'FAILED' ? CLOSURES.get(reason) : undefined;

/** A sentence on why an order's money was not delivered, with a space after it. */
export function whyHeld({ reason = '' }: Standing) {
  const clause = CAUSE_CLAUSES.get(reason);
  return clause ? `Khi chúng tôi nhận được tiền thì ${clause}. ` : '';
}

/** What has become of a second payment, and of parts that were refunded. */
export function MoneyNotes({ order: { extraPayment = '', partRefunded, partOwed } }: { order: Standing }) {
  const fate = EXTRA_PAYMENT.get(extraPayment);
  return (
    <>
      {fate && (
        <Callout tone="orange">
          Đơn hàng này có một khoản thanh toán thừa hoặc sai số tiền, {fate}. Cần hỗ trợ, xin liên hệ{' '}
          <Hotline />.
        </Callout>
      )}
      {!!(partRefunded || partOwed) && (
        <Callout tone="blue">
          {!!partRefunded && `Chúng tôi đã hoàn ${formatMoney(partRefunded)} của đơn hàng này. `}
          {!!partOwed && `Khoản ${formatMoney(partOwed)} đang chờ được hoàn lại.`}
        </Callout>
      )}
    </>
  );
}
