import { enums, type, unknown, type Infer } from 'superstruct';
import { defineCall } from './call';
import { maybe, text, textOrNumber } from './fields';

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

export const Verdict = type({ state_code: enums([AGREED, REJECTED]), note: text });
export type Verdict = Infer<typeof Verdict>;

export const StandingVerdict = type({ ...Verdict.schema, decided_at: text });
export type StandingVerdict = Infer<typeof StandingVerdict>;

export const REASON_LIMIT = 1_000;

/** Our additions: the `detail.reason` of a refusal. With the first, `detail` also holds the `StandingVerdict`. */
export const ALREADY_DECIDED = 'ALREADY_DECIDED';
export const NO_INCIDENT = 'NO_INCIDENT';

const EVENTS = '{survey}/v1/public/web/incident/events';
/** As the link's token spells it. */
const incident_id = textOrNumber;

export const getIncident = defineCall({
  purpose: 'read an incident',
  path: EVENTS,
  event: 'get_detail_ticket',
  caller: 'incident link',
  request: type({ incident_id }),
  answer: Incident,
});

export const decideIncident = defineCall({
  purpose: 'agree with an incident or reject it',
  path: EVENTS,
  event: 'confirm_ticket',
  caller: 'incident link',
  writes: true,
  request: type({ incident_id, ...Verdict.schema }),
  answer: unknown(),
});
