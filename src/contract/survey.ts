// The registration form and the survey. Their bodies are our own shapes, but for the two names `survey_id` and `list_data`.
import { array, size, string, type, unknown, type Infer } from 'superstruct';
import { defineCall, Nothing } from './call';
import { maybe, numeric, optionalList, text } from './fields';
import type { SurveyQuestion } from './service';

export const Registration = type({ fullname: text, phone: text, email: text });
export type Registration = Infer<typeof Registration>;

export const Answer = type({ question_id: numeric, option_ids: optionalList(numeric), text });
export type Answer = Infer<typeof Answer>;

export const ANSWER_LIMIT = 1_000;

/** The `detail.reason` that refuses a second registration, or a second set of answers. */
export const ALREADY_RECORDED = 'ALREADY_RECORDED';

/** A question without options takes text, whatever its type is called. */
export const takesText = ({ type: kind, options }: SurveyQuestion) => kind === 'text' || !options.length;

export const isAnswered = (question: SurveyQuestion, answer: Answer | undefined) =>
  takesText(question) ? !!answer?.text.trim() : !!answer?.option_ids.length;

export const register = defineCall({
  purpose: 'ask for advice',
  path: '{billing}/v1/public/{svc}/register',
  caller: 'customer',
  writes: true,
  request: Registration,
  answer: unknown(),
});

export const getRegistration = defineCall({
  purpose: 'see the request for advice that was sent',
  path: '{billing}/v1/public/{svc}/events',
  event: 'get_registration',
  caller: 'customer',
  optional: true,
  request: Nothing,
  answer: maybe(Registration),
});

export const sendAnswers = defineCall({
  purpose: 'answer the survey',
  path: '{billing}/v1/public/survey/customer-answers',
  caller: 'customer',
  writes: true,
  request: type({ survey_id: string(), list_data: size(array(Answer), 0, 100) }),
  answer: unknown(),
});
