// The message that only the lazy sender of telemetry needs.
import { type, type Infer } from 'superstruct';
import { text } from '../fields';
import { defineMessage, LIMITS } from './message';

/** Stored in the session under these same names. */
export const TrackingInfo = type({
  trackingSessionId: text,
  trackingHiToken: text,
  trackingAppKey: text,
  trackingUserUrl: text,
  trackingErrorUrl: text,
});
export type TrackingInfo = Infer<typeof TrackingInfo>;

export const getTracking = defineMessage({
  type: 'getTracking',
  aliases: ['tracking', 'getTrackingInfoFromApp'],
  purpose: 'turns tracking on',
  reply: { shape: TrackingInfo, callback: 'resultDataBackToWebkit', limit: LIMITS.quick },
});
