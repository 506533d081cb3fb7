// Pages learn these from the host app's `getTracking` reply, so they are no setting.
export const EVENTS_PATH = '/api/telemetry/events';
export const ERRORS_PATH = '/api/telemetry/errors';
