import { string, type } from 'superstruct';
import { statusPath, type CustomerStatus, type SurveyQuestion } from '../../../src/contract/service';
import { signedIn } from '../../auth/guards';
import type { Feature } from '../../feature';
import { post, read, type Call } from '../../http/route';
import { mainSubscription } from '../purchase/detail';

const QUESTIONS: SurveyQuestion[] = [
  {
    id: 1,
    type: 'single',
    title: 'Quý khách hài lòng với dịch vụ ở mức nào?',
    required: true,
    options: ['Rất hài lòng', 'Hài lòng', 'Chưa hài lòng'].map((title, index) => ({ id: index + 1, title })),
  },
  { id: 2, type: 'text', title: 'Quý khách muốn góp ý điều gì?', required: false, options: [] },
];

const status = read(type({ survey_id: string() }), async (_data, call: Call): Promise<CustomerStatus> => {
  const subscription = await mainSubscription(call);
  return {
    register: subscription ? 0 : 1,
    survey: subscription ? 1 : 0,
    deeplink: subscription?.state === 'active' ? call.settings.links.installer : '',
    email: subscription?.email || call.customer.email,
    questions: QUESTIONS,
  };
});

export const feature: Feature = {
  routes: (settings) => [post(statusPath(settings), signedIn, status)],
};
