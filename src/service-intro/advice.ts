import { settings } from '../config/settings';
import { contactOf } from '../contract/rules/contact';
import { getRegistration } from '../contract/survey';
import { call } from '../session/call';

export const ADVICE_RECORDED = 'Thông tin đăng ký của Quý khách đã được ghi nhận.';

/** A form can be closed for other reasons than that it was sent, such as having a subscription. */
export const adviceClosed = () =>
  `Hiện Quý khách không thể gửi yêu cầu tư vấn tại đây. Để được tư vấn, xin liên hệ ${contactOf(settings.brand)}.`;

/** The request for advice that the server holds. Undefined also where it cannot say. */
export const recordedRequest = () => call(getRegistration, {}).catch(() => undefined);
