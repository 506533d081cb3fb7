import { getStatus, type CustomerStatus } from '../../../src/contract/service';
import type { Answer } from '../../../src/contract/survey';
import * as calls from '../../../src/contract/survey';
import { profileOf } from '../../platform/auth/guards';
import type { Feature } from '../../platform/feature';
import { read } from '../../platform/http/read';
import type { Call } from '../../platform/http/route';
import { mainSubscription } from '../../sellers/subscription/detail';
import { findAnswers, recordAnswers, storeAnswers } from './answers';
import { importSurvey } from './import-survey';
import { questionsOf } from './questions';
import { findRegistration, register } from './registrations';

const status = read(getStatus, async ({ survey_id }, call: Call): Promise<CustomerStatus> => {
  const subscription = await mainSubscription(call);
  const registration = await findRegistration(call);
  const isOpen = survey_id === call.settings.codes.survey && !(await findAnswers(call, survey_id));
  return {
    register: registration ? 0 : 1,
    survey: isOpen ? 1 : 0,
    deeplink: subscription?.state === 'active' ? call.settings.links.installer : '',
    email: subscription?.email || registration?.email || (await profileOf(call)).email,
    questions: isOpen ? await questionsOf(call.db, survey_id) : [],
  };
});

export const feature: Feature = {
  handlers: [
    status,
    register,
    storeAnswers,
    read(calls.getRegistration, (_data, call) => findRegistration(call)),
  ],
  importers: { survey: importSurvey },
  personas: { surveyed: 'Has sent the registration form and answered the survey' },
  async customerSamples(persona, { id: customer_id, fullname, phone, email }, context) {
    if (persona !== 'surveyed') return;
    const answers: Answer[] = [1, 2].map((question_id) => ({ question_id, option_ids: [1], text: '' }));
    await context.db
      .insertInto('registrations')
      .values({ customer_id, fullname, phone, email, created_at: context.now })
      .execute();
    await recordAnswers(context, customer_id, context.settings.codes.survey, answers);
  },
};
