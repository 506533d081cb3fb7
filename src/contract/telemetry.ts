// Both are posted as lists, to the addresses in the host's `getTracking` reply, with its `trackingHiToken` as TOKEN.
import {
  array,
  enums,
  integer,
  literal,
  min,
  number,
  optional,
  size,
  string,
  type,
  unknown,
  type Infer,
} from 'superstruct';
import { defineCall } from './call';

const short = size(string(), 0, 300);

const label = size(string(), 0, 60);
const ms = optional(min(integer(), 0));

export const WAITS = ['start_ms', 'sign_in_ms', 'prices_ms'] as const;
export type Wait = (typeof WAITS)[number];

/** The steps of a purchase, in order. */
export const STAGES = ['home', 'prices', 'payment', 'paid'] as const;
export type Stage = (typeof STAGES)[number];

/** A receiver may ignore it. */
const PageFacts = type({
  /** Random, and new for each opening of the pages. */
  visit: label,
  build: label,
  /** Such as `Chromium 56` or `iOS 15`. */
  engine: label,
  app_version: label,
  /** From the opening until the first screen works, and until the customer is signed in. */
  start_ms: ms,
  sign_in_ms: ms,
  /** From the tap that led to the prices, or else from the opening, until they show. */
  prices_ms: ms,
});
export type PageFacts = Infer<typeof PageFacts>;

const Frame = type({ path: short, line: integer(), column: integer() });
export type Frame = Infer<typeof Frame>;

export const TrackingEvent = type({
  key: literal('action'),
  customer_id: short,
  segmentation: type({
    type: literal('click'),
    /** `apptoweb` when a screen opens, `webtoapp` when the page hands over to the app. */
    target_type: enums(['apptoweb', 'webtoapp']),
    /** `web/{path}/`. */
    target_id: short,
    session_id: short,
    /** The view id, alone or before `/Head/{what}`, `/Body/DialogPopup/{what}` or `/Milestone/{what}`. */
    external_id: short,
    id: short,
  }),
  page: optional(PageFacts),
});
export type TrackingEvent = Infer<typeof TrackingEvent>;

export const ErrorReport = type({
  /** The tracking credential, never a customer's token. */
  token: string(),
  errors: size(
    array(
      type({
        error_code: short,
        timestamp: number(),
        detail: short,
        stack: optional(size(array(Frame), 0, 10)),
      }),
    ),
    1,
    20,
  ),
  page: optional(PageFacts),
});
export type ErrorReport = Infer<typeof ErrorReport>;

const LONGEST_BATCH = 50;

// The pages learn both addresses from the host, so these paths are only the reference server's.

export const sendEvents = defineCall({
  purpose: 'report taps and views',
  path: '/api/telemetry/events',
  caller: 'tracking token',
  writes: true,
  optional: true,
  request: size(array(TrackingEvent), 1, LONGEST_BATCH),
  answer: unknown(),
});

export const sendErrors = defineCall({
  purpose: 'report errors',
  path: '/api/telemetry/errors',
  caller: 'tracking token',
  writes: true,
  optional: true,
  request: size(array(ErrorReport), 1, LONGEST_BATCH),
  answer: unknown(),
});
