// The sibling module's calls. Their bodies are our own shapes, but for the two names `survey_id` and `list_data`.
import { type, type Infer } from 'superstruct';
import { list, numeric, text } from './fields';
import type { SurveyQuestion } from './service';
import type { Settings } from './settings';

/** Takes a `Registration`. */
export const registerPath = ({ api, names }: Settings) => `${api.billing}/v1/public/${names.svc}/register`;
/** Takes `get_registration`, and answers a `Registration` or null. */
export const siblingEventsPath = ({ api, names }: Settings) => `${api.billing}/v1/public/${names.svc}/events`;
/** Takes `{survey_id, list_data}`, a list of `Answer`s. */
export const answersPath = ({ api }: Settings) => `${api.billing}/v1/public/survey/customer-answers`;

export const Registration = type({ fullname: text, phone: text, email: text });
export type Registration = Infer<typeof Registration>;

export const Answer = type({ question_id: numeric, option_ids: list(numeric), text });
export type Answer = Infer<typeof Answer>;

export const ANSWER_LIMIT = 1_000;

/** The `detail.reason` that refuses a second registration, or a second set of answers. */
export const ALREADY_RECORDED = 'ALREADY_RECORDED';

/** A question without options takes text, whatever its type is called. */
export const takesText = ({ type: kind, options }: SurveyQuestion) => kind === 'text' || !options.length;

export const isAnswered = (question: SurveyQuestion, answer: Answer | undefined) =>
  takesText(question) ? !!answer?.text.trim() : !!answer?.option_ids.length;
