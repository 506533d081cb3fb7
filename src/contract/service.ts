// The security service's calls that more than one area makes.
import { type, type Infer } from 'superstruct';
import { flag, list, numeric, text } from './fields';
import type { Settings } from './settings';

/** Takes `{type_request, data}`. */
export const servicePath = ({ api, names }: Settings) =>
  `${api.shoppingV2}/v1/public/web/events-${names.svc}`;
/** Takes `{survey_id}`. */
export const statusPath = ({ api, names }: Settings) => `${api.billing}/v1/public/${names.svc}/home`;

export const SurveyQuestion = type({
  id: numeric,
  /** `single`, `multiple` or `text`. */
  type: text,
  title: text,
  required: flag,
  options: list(type({ id: numeric, title: text })),
});
export type SurveyQuestion = Infer<typeof SurveyQuestion>;

export const CustomerStatus = type({
  /** 1: the registration form is open to this customer. */
  register: numeric,
  /** 1: the survey is open. 0: already answered. */
  survey: numeric,
  deeplink: text,
  email: text,
  questions: list(SurveyQuestion),
});
export type CustomerStatus = Infer<typeof CustomerStatus>;
