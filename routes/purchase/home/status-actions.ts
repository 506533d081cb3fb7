import { openInBrowser } from '../../../src/shell/native-screens';
import { pathOf } from '../../../src/config/settings';
import type { CustomerStatus } from '../../../src/contract/service';
import { watchScreen } from '../../../src/lifecycle/current-screen';
import { allowedUrl, BAD_LINK } from '../../../src/links/allowed';
import { ADVICE_RECORDED, adviceClosed, recordedRequest } from '../../../src/service-intro/advice';
import { navigate } from '../../../src/shell/navigation';
import { notify } from '../../../src/ui/dialogs';

export type StatusAction = 'form' | 'survey' | 'using';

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
