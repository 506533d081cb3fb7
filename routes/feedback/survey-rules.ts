import { note, problemWith, type FieldKind } from 'telco-webview/kit';
import type { SurveyQuestion } from '../../src/contract/service';
import { ANSWER_LIMIT, isAnswered, takesText, type Answer } from '../../src/contract/survey';

export const answerKind: FieldKind = {
  ...note,
  limit: ANSWER_LIMIT,
  missing: 'Vui lòng trả lời câu hỏi này',
};

/** The part of a draft that fits this question, which may have changed since the draft was stored. */
export function answerTo(question: SurveyQuestion, draft: Answer[]): Answer {
  const given = draft.find(({ question_id }) => question_id === question.id);
  return {
    question_id: question.id,
    option_ids: question.options.map(({ id }) => id).filter((id) => given?.option_ids.includes(id)),
    text: (takesText(question) && given?.text) || '',
  };
}

export function problemOf(question: SurveyQuestion, answer: Answer): string | undefined {
  if (takesText(question)) return problemWith(answerKind, answer.text, question.required);
  return question.required && !isAnswered(question, answer) ? answerKind.missing : undefined;
}

/** The call's `list_data`. Questions that were skipped are left out. */
export const answersToSend = (questions: SurveyQuestion[], draft: Answer[]): Answer[] =>
  questions
    .filter((question) => isAnswered(question, answerTo(question, draft)))
    .map((question) => answerTo(question, draft))
    .map((answer) => ({ ...answer, text: answerKind.clean(answer.text) }));
