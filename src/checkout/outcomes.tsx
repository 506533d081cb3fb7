// The words for an order that did not end in delivery.
import type { Verdict } from '../payment/verdict';
import { Hotline } from '../shell/hotline';
import { Callout } from '../ui/card';

/** Each text is followed by the hotline. */
export const OUTCOMES: Partial<Record<Verdict, { title: string; text: string }>> = {
  FAILED: {
    title: 'Thông báo',
    text: 'Thanh toán không thành công. Nếu tài khoản đã bị trừ tiền, Quý khách vui lòng liên hệ',
  },
  EXPIRED: {
    title: 'Đơn hàng đã hết hạn',
    text: 'Chúng tôi chưa nhận được tiền của đơn hàng này. Nếu tài khoản đã bị trừ tiền, Quý khách vui lòng không thanh toán lại và liên hệ',
  },
  REVIEW: {
    title: 'Đơn hàng đang được kiểm tra',
    text: 'Chúng tôi đã nhận tiền nhưng chưa thể hoàn tất đơn hàng này. Nhân viên sẽ hoàn tất đơn hàng hoặc hoàn tiền, Quý khách không cần thanh toán lại. Cần hỗ trợ, xin liên hệ',
  },
  REFUNDING: {
    title: 'Đang hoàn tiền',
    text: 'Tiền của đơn hàng này đang được hoàn về tài khoản đã thanh toán. Cần hỗ trợ, xin liên hệ',
  },
  REFUNDED: {
    title: 'Đã hoàn tiền',
    text: 'Tiền của đơn hàng này đã được hoàn lại. Nếu sau vài ngày vẫn chưa nhận được, Quý khách vui lòng liên hệ',
  },
};

const EXTRA_PAYMENT = new Map([
  ['REVIEW', 'đang chờ nhân viên hoàn lại'],
  ['REFUNDING', 'đang được hoàn lại'],
  ['REFUNDED', 'đã được hoàn lại'],
]);

/** What has become of a second payment for an order, if there was one. */
export function ExtraPayment({ state = '' }: { state?: string }) {
  const fate = EXTRA_PAYMENT.get(state);
  return fate ? (
    <Callout tone="orange">
      Đơn hàng này có một khoản thanh toán thừa hoặc sai số tiền, {fate}. Cần hỗ trợ, xin liên hệ <Hotline />.
    </Callout>
  ) : null;
}
