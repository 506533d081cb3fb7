// Both are posted as lists, to the addresses in the host's `getTracking` reply, with its `trackingHiToken` as TOKEN.
import { array, enums, literal, number, size, string, type, unknown, type Infer } from 'superstruct';
import { defineCall } from './call';

const short = size(string(), 0, 300);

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
    /** The view id, alone or as `{view}/Head/{what}` or `{view}/Body/DialogPopup/{what}`. */
    external_id: short,
    id: short,
  }),
});
export type TrackingEvent = Infer<typeof TrackingEvent>;

export const ErrorReport = type({
  /** The tracking credential, never a customer's token. */
  token: string(),
  errors: size(array(type({ error_code: short, timestamp: number(), detail: short })), 1, 20),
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
