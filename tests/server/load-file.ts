import { partsOf } from '../../server/platform/feature-parts';
import { runImport } from '../../server/platform/imports/run-import';

/** `telco-webview import KIND FILE` on a test's API. */
export const loadFile = ({ services }, kind, text, more = {}) =>
  runImport(
    { kind, bytes: Buffer.from(text), importers: partsOf(services.features, 'importers'), ...more },
    { ...services, now: Date.now() },
  );
