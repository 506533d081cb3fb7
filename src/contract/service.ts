// The status check, which home makes and the feedback area shares.
import { string, type, type Infer } from 'superstruct';
import { defineCall } from './call';
import { flag, numeric, optionalList, text } from './fields';

export const SurveyQuestion = type({
  id: numeric,
  /** `single`, `multiple` or `text`. */
  type: text,
  title: text,
  required: flag,
  options: optionalList(type({ id: numeric, title: text })),
});
export type SurveyQuestion = Infer<typeof SurveyQuestion>;

export const CustomerStatus = type({
  /** 1: the registration form is open to this customer. */
  register: numeric,
  /** 1: the survey is open. 0: already answered. */
  survey: numeric,
  deeplink: text,
  email: text,
  questions: optionalList(SurveyQuestion),
});
export type CustomerStatus = Infer<typeof CustomerStatus>;

export const getStatus = defineCall({
  purpose: 'open the form, the survey and the guide from home',
  path: '{billing}/v1/public/{svc}/home',
  caller: 'customer',
  request: type({ survey_id: string() }),
  answer: CustomerStatus,
});
