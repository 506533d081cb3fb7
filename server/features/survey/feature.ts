import { getStatus, type CustomerStatus } from '../../../src/contract/service';
import * as calls from '../../../src/contract/survey';
import { profileOf } from '../../platform/auth/guards';
import type { Feature } from '../../platform/feature';
import { read } from '../../platform/http/read';
import type { Call } from '../../platform/http/route';
import { findAnswers, storeAnswers } from './answers';
import { importSurvey } from './import-survey';
import { questionsOf } from './questions';
import { findRegistration, register } from './registrations';

type MainSubscription = (call: Call) => Promise<{ state: string; email: string } | undefined>;

const status = (mainSubscription: MainSubscription) =>
  read(getStatus, async ({ survey_id }, call: Call): Promise<CustomerStatus> => {
    const subscription = await mainSubscription(call);
    const registration = await findRegistration(call);
    const isAnswered = await findAnswers(call, survey_id);
    // A page from before `codes.survey` changed asks about a survey that has ended. It would thank the customer for a 0,
    // so it gets a 1 with no questions, and says that there are none.
    const isOpen = !isAnswered && survey_id === call.settings.codes.survey;
    return {
      register: registration ? 0 : 1,
      survey: isAnswered ? 0 : 1,
      deeplink: subscription?.state === 'active' ? call.settings.links.installer : '',
      email: subscription?.email || registration?.email || (await profileOf(call)).email,
      questions: isOpen ? await questionsOf(call.db, survey_id) : [],
    };
  });

/** The status shows the customer's subscription, which belongs to a seller, so `app.ts` hands its reader in. */
export const surveyFeature = (mainSubscription: MainSubscription): Feature => ({
  handlers: [
    status(mainSubscription),
    register,
    storeAnswers,
    read(calls.getRegistration, (_data, call) => findRegistration(call)),
  ],
  importers: { survey: importSurvey },
});
