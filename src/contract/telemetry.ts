// Both are posted as lists, to the addresses in the host's `getTracking` reply, with its `trackingHiToken` as TOKEN.
import { array, enums, literal, number, size, string, type, type Infer } from 'superstruct';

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
