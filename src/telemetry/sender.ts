import { send } from '../bridge/send';
import { getTracking, type TrackingInfo } from '../contract/bridge/tracking';
import type { ErrorReport, TrackingEvent } from '../contract/telemetry';
import { uuid } from '../format/uuid';
import { ApiFailure } from '../http/failure';
import { post } from '../http/post';
import { allowedUrl } from '../links/allowed';
import { sessionStore } from '../storage/stores';
import { framesOf, pageFacts } from './page-facts';
import { scrub } from './scrub';

/** A fault that repeats must not eat the customer's data allowance. */
const MOST_ERRORS = 20;

let errors = 0;
let asked: Promise<TrackingInfo | undefined> | undefined;

const trackingInfo = () =>
  (asked ??= send(getTracking).then((reply) => {
    if (!reply.ok) return undefined;
    for (const key of Object.keys(reply.value) as (keyof TrackingInfo)[]) {
      if (key.startsWith('tracking')) sessionStore.set(key, reply.value[key]);
    }
    return reply.value;
  }));

async function deliver(
  to: 'trackingUserUrl' | 'trackingErrorUrl',
  make: (info: TrackingInfo) => TrackingEvent | ErrorReport,
) {
  const info = await trackingInfo();
  const url = info && allowedUrl(info[to]);
  if (url?.startsWith('http') && info) await post(url, [make(info)], { TOKEN: info.trackingHiToken });
}

export const sendEvent = (
  target: 'apptoweb' | 'webtoapp',
  path: string,
  externalId: string,
  pricesMs?: number,
) =>
  deliver('trackingUserUrl', (info) => ({
    key: 'action',
    customer_id: sessionStore.get('customerId') ?? '',
    segmentation: {
      type: 'click',
      target_type: target,
      target_id: `web${scrub(path).replace(/\/$/, '')}/`,
      session_id: info.trackingSessionId,
      external_id: externalId,
      id: uuid(),
    },
    page: pageFacts(pricesMs),
  }));

export async function sendError(code: string, view: string, error: unknown) {
  if (++errors > MOST_ERRORS) return;
  const detail = scrub(`${view}: ${error instanceof Error ? error.message : String(error)}`);
  // A failed call is no fault of the code that made it.
  const stack = error instanceof Error && !(error instanceof ApiFailure) ? framesOf(error.stack) : undefined;
  await deliver('trackingErrorUrl', (info) => ({
    token: info.trackingHiToken,
    errors: [{ error_code: code, timestamp: Date.now(), detail, stack }],
    page: pageFacts(),
  }));
}
