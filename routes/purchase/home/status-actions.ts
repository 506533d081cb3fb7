import { confirm, navigate, notify, pathOf } from 'telco-webview/kit';
import type { CustomerStatus } from '../../../src/contract/service';
import { watchScreen } from '../../../src/lifecycle/current-screen';
import { ADVICE_RECORDED, adviceClosed, knownRequest } from '../../../src/service-intro/advice';
import { openInstaller } from '../installer';

export type StatusAction = 'form' | 'survey' | 'using';

const SURVEY_RECORDED = 'Ý kiến đánh giá trải nghiệm của Quý khách đã được ghi nhận. Xin cảm ơn!';

const openPage = (page: string) => navigate(pathOf(`/{operator}/{svc}-go/${page}`));

async function explainClosedForm() {
  const isCurrent = watchScreen();
  const { request } = await knownRequest();
  if (!isCurrent()) return;
  if (!request) return void notify(adviceClosed());
  const message = `${ADVICE_RECORDED} Chúng tôi sẽ gọi đến số ${request.phone}. Xin cảm ơn!`;
  void confirm({ message, ok: 'Xem lại', cancel: 'Đóng' }).then((wanted) => wanted && openPage('form'));
}

export async function runStatusAction(action: StatusAction, { register, survey, deeplink }: CustomerStatus) {
  if (action === 'using') return openInstaller(deeplink);
  if ({ form: register, survey }[action] === 1) return openPage(action);
  return action === 'form' ? explainClosedForm() : void notify(SURVEY_RECORDED);
}
