import { navigate, notify, pathOf } from 'telco-webview/kit';
import type { CustomerStatus } from '../../../src/contract/service';
import { watchScreen } from '../../../src/lifecycle/current-screen';
import { ADVICE_RECORDED, adviceClosed, recordedRequest } from '../../../src/service-intro/advice';
import { openInstaller } from '../installer';

export type StatusAction = 'form' | 'survey' | 'using';

const SURVEY_RECORDED = 'Ý kiến đánh giá trải nghiệm của Quý khách đã được ghi nhận. Xin cảm ơn!';

async function explainClosedForm() {
  const isCurrent = watchScreen();
  const request = await recordedRequest();
  if (isCurrent()) void notify(request ? `${ADVICE_RECORDED} Xin cảm ơn!` : adviceClosed());
}

export async function runStatusAction(action: StatusAction, { register, survey, deeplink }: CustomerStatus) {
  if (action === 'using') return openInstaller(deeplink);
  if ({ form: register, survey }[action] === 1) return navigate(pathOf(`/{operator}/{svc}-go/${action}`));
  return action === 'form' ? explainClosedForm() : void notify(SURVEY_RECORDED);
}
