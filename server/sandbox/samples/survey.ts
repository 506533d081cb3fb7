import type { Answer } from '../../../src/contract/survey';
import { recordAnswers } from '../../features/survey/answers';
import type { Customer } from '../../platform/database/tables';
import type { Context } from '../../platform/services';

export async function addSampleAnswers(
  persona: string,
  { id: customer_id, fullname, phone, email }: Customer,
  context: Context,
) {
  if (persona !== 'surveyed') return;
  const answers: Answer[] = [1, 2].map((question_id) => ({ question_id, option_ids: [1], text: '' }));
  await context.db
    .insertInto('registrations')
    .values({ customer_id, fullname, phone, email, created_at: context.now })
    .execute();
  await recordAnswers(context, customer_id, context.settings.codes.survey, answers);
}
