import { sql } from 'kysely';
import type { SurveyQuestion } from '../../../src/contract/service';
import {
  ALREADY_RECORDED,
  type Answer,
  ANSWER_LIMIT,
  isAnswered,
  takesText,
} from '../../../src/contract/survey';
import * as calls from '../../../src/contract/survey';
import { badRequest, refusal } from '../../platform/http/answers';
import type { Call } from '../../platform/http/route';
import { write } from '../../platform/http/write';
import type { Store } from '../../platform/services';
import { questionsOf } from './questions';

/** True for a row of `survey_answers` in which some answer has a text. It must be worded as in the partial index. */
export const HAS_COMMENT = sql<boolean>`replace(answers, '"text":""', '') like '%"text":"%'`;

export async function recordAnswers(
  { db, now }: Store,
  customer_id: string,
  survey_id: string,
  answers: Answer[],
) {
  await db
    .insertInto('survey_answers')
    .values({ customer_id, survey_id, answers: JSON.stringify(answers), created_at: now })
    .execute();
}

export const findAnswers = ({ db, customer }: Call, survey_id: string) =>
  db
    .selectFrom('survey_answers')
    .select('answers')
    .where((where) => where.and({ customer_id: customer.id, survey_id }))
    .executeTakeFirst();

function fits(question: SurveyQuestion, { option_ids, text }: Answer): boolean {
  if (takesText(question)) return !option_ids.length;
  const chosen = question.options.filter(({ id }) => option_ids.includes(id)).length;
  return !text && chosen === option_ids.length && (question.type === 'multiple' || chosen <= 1);
}

function checkAnswers(questions: SurveyQuestion[], answers: Answer[]) {
  const answerTo = ({ id }: SurveyQuestion) => answers.find(({ question_id }) => question_id === id);
  const fitting = questions.filter((question) => {
    const answer = answerTo(question);
    return answer && fits(question, answer);
  });
  // This also catches an unknown question, and one that is answered twice.
  if (fitting.length !== answers.length) throw badRequest('Trường list_data không khớp với các câu hỏi.');
  const missing = questions.find(
    (question) => question.required && !isAnswered(question, answerTo(question)),
  );
  if (missing) throw refusal(`Vui lòng trả lời câu hỏi: ${missing.title}`);
  if (answers.some(({ text }) => text.length > ANSWER_LIMIT))
    throw refusal(`Vui lòng nhập tối đa ${ANSWER_LIMIT} ký tự`);
}

export const storeAnswers = write(calls.sendAnswers, async ({ survey_id, list_data }, call) => {
  if (survey_id !== call.settings.codes.survey) throw refusal('Khảo sát này đã kết thúc.');
  const answers = list_data.map(({ question_id, option_ids, text }) => ({
    question_id,
    option_ids,
    text: text.normalize('NFC').trim(),
  }));
  const earlier = await findAnswers(call, survey_id);
  if (earlier?.answers === JSON.stringify(answers))
    throw refusal('Ý kiến của Quý khách đã được ghi nhận trước đó.', { reason: ALREADY_RECORDED });
  if (earlier)
    throw refusal('Quý khách đã trả lời khảo sát này trước đó, nên câu trả lời mới chưa được ghi nhận.');
  checkAnswers(await questionsOf(call.db, survey_id), answers);
  await recordAnswers(call, call.customer.id, survey_id, answers);
});
