import { type, type Infer } from 'superstruct';
import { maybe, text } from './fields';
import type { Settings } from './settings';

/** Takes `get_detail_ticket` and `confirm_ticket`, with the link's JWT as the `token` header. */
export const incidentPath = ({ api }: Settings) => `${api.survey}/v1/public/web/incident/events`;

export const Incident = type({
  incident_id: text,
  name: text,
  t_occur: text,
  description: text,
  info_num_customer: maybe(type({ num_customer_name: text })),
});
export type Incident = Infer<typeof Incident>;

export const AGREED = 'CONFIRM_INCIDENT';
export const REJECTED = 'REJECT_INCIDENT';
export type Decision = typeof AGREED | typeof REJECTED;

export const REASON_LIMIT = 1_000;

/** Our additions: the `detail.reason` of a refusal. */
export const ALREADY_DECIDED = 'ALREADY_DECIDED';
export const NO_INCIDENT = 'NO_INCIDENT';
