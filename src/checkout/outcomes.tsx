// The words for an order that did not end in delivery.
import type { Result } from '../payment/state';
import { hasMoney, type Verdict } from '../payment/verdict';

/** An order that is still `placed` at its result was never given to the host, so no payment of it can have failed. */
export const outcomeOf = ({ verdict, reason, order }: Result<unknown>) =>
  !hasMoney(verdict) && (reason === 'cancelled' || order.state === 'placed') ? 'CANCELLED' : verdict;

/** Each text is followed by the hotline. */
export const OUTCOMES: Partial<Record<Verdict | 'CANCELLED', { title: string; text: string }>> = {
  FAILED: {
    title: 'Thông báo',
    text: 'Thanh toán không thành công. Nếu tài khoản đã bị trừ tiền, Quý khách vui lòng liên hệ',
  },
  CANCELLED: {
    title: 'Đơn hàng đã hủy',
    text: 'Đơn hàng này đã được hủy. Nếu tài khoản đã bị trừ tiền, Quý khách vui lòng liên hệ',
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
