import { settings } from '../config/settings';
import { contactOf } from '../contract/rules/contact';
import { getRegistration, Registration } from '../contract/survey';
import { call } from '../session/call';
import { draftSlot } from '../session/drafts';

export const ADVICE_RECORDED = 'Thông tin đăng ký của Quý khách đã được ghi nhận.';

/** A form can be closed for other reasons than that it was sent, such as having a subscription. */
export const adviceClosed = () =>
  `Hiện Quý khách không thể gửi yêu cầu tư vấn tại đây. Để được tư vấn, xin liên hệ ${contactOf(settings.brand)}.`;

/** The request for advice that the server holds. Undefined also where it cannot say. */
export const recordedRequest = () => call(getRegistration, {}).catch(() => undefined);

/** What the server has accepted from this visit, for an API that cannot say what it holds. */
export const sentRequest = draftSlot('advice_sent', Registration);

/** Only an API that shows the request that it holds can be seen to have taken a correction. */
export async function knownRequest() {
  const recorded = await recordedRequest();
  return { request: recorded ?? sentRequest.read(), correctable: !!recorded };
}
