import { type, type Infer } from 'superstruct';
import { text } from '../fields';
import { ask, LIMITS } from './message';

/** Stored in the session under these same names. */
export const TrackingInfo = type({
  trackingSessionId: text,
  trackingHiToken: text,
  trackingAppKey: text,
  trackingUserUrl: text,
  trackingErrorUrl: text,
});
export type TrackingInfo = Infer<typeof TrackingInfo>;

export const getTracking = ask('getTracking')(TrackingInfo, 'resultDataBackToWebkit', LIMITS.quick);
