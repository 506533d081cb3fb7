// How the pages fare on customers' phones, for the staff console.
import { array, boolean, enums, integer, nullable, size, string, type, type Infer } from 'superstruct';
import { defineCall } from './call';
import { STAFF_API } from './staff';

export const DIMENSIONS = ['build', 'engine', 'app_version'] as const;
export type Dimension = (typeof DIMENSIONS)[number];

const Percentiles = type({ count: integer(), p50: integer(), p75: integer(), p95: integer() });
export type Percentiles = Infer<typeof Percentiles>;

const FieldGroup = type({
  /** '' where the page could not tell. */
  name: string(),
  visits: integer(),
  errors: integer(),
  /** In the order of `WAITS`, in ms. */
  waits: array(nullable(Percentiles)),
  /** In the order of `STAGES`: how many of the visits that saw home came this far. */
  funnel: array(integer()),
});
export type FieldGroup = Infer<typeof FieldGroup>;

const FieldError = type({
  id: integer(),
  code: string(),
  detail: string(),
  /** One `file:line:column` a line. */
  stack: string(),
  count: integer(),
  last_at: integer(),
  among: array(type({ name: string(), count: integer() })),
});
export type FieldError = Infer<typeof FieldError>;

export const getFieldSummary = defineCall({
  purpose: "read the pages' waits, errors and funnel on customers' phones",
  path: `${STAFF_API}/field`,
  caller: 'staff',
  request: type({ days: size(integer(), 1, 30), by: enums(DIMENSIONS) }),
  answer: type({
    /** The build that this server knows. */
    build: string(),
    /** The period holds more reports than were read, so the figures are of its newest. */
    partial: boolean(),
    total: FieldGroup,
    groups: array(FieldGroup),
    errors: array(FieldError),
  }),
});
