import { openInBrowser } from '../../../src/shell/native-screens';
import { pathOf, settings } from '../../../src/config/settings';
import { getStatus, type CustomerStatus } from '../../../src/contract/service';
import { watchScreen } from '../../../src/lifecycle/current-screen';
import { allowedUrl, BAD_LINK } from '../../../src/links/allowed';
import { ADVICE_RECORDED, adviceClosed, recordedRequest } from '../../../src/service-intro/advice';
import { call } from '../../../src/session/call';
import { navigate } from '../../../src/shell/navigation';
import { sessionStore } from '../../../src/storage/stores';
import { notify } from '../../../src/ui/dialogs';

export type StatusAction = 'form' | 'survey' | 'using';

export async function loadStatus(): Promise<CustomerStatus> {
  const status = await call(getStatus, { survey_id: settings.codes.survey });
  if (status.email) sessionStore.set('email', status.email);
  return status;
}

const CLOSED = {
  survey: 'Ý kiến đánh giá trải nghiệm của Quý khách đã được ghi nhận. Xin cảm ơn!',
  using:
    'Quý khách vui lòng kiểm tra email đăng ký để nhận thông tin tài khoản và hướng dẫn sử dụng. Xin cảm ơn!',
};

async function explainClosedForm() {
  const isCurrent = watchScreen();
  const request = await recordedRequest();
  if (isCurrent()) void notify(request ? `${ADVICE_RECORDED} Xin cảm ơn!` : adviceClosed());
}

export async function runStatusAction(action: StatusAction, { register, survey, deeplink }: CustomerStatus) {
  const isOpen = { form: register === 1, survey: survey === 1, using: deeplink !== '' }[action];
  if (!isOpen) return action === 'form' ? explainClosedForm() : void notify(CLOSED[action]);
  if (action !== 'using') return navigate(pathOf(`/{operator}/{svc}-go/${action}`));
  const url = allowedUrl(deeplink);
  void (url ? openInBrowser(url) : notify(BAD_LINK));
}
