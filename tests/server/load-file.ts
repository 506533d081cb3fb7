import { partsOf } from '../../server/platform/feature-parts';
import { runImport } from '../../server/platform/imports/run-import';

/** `telco-webview import KIND FILE` on a test's API. */
export const importReport = ({ services }, kind, text, more = {}) =>
  runImport(
    { kind, bytes: Buffer.from(text), importers: partsOf(services.features, 'importers'), ...more },
    { ...services, now: Date.now() },
  );

/** Its summary alone. */
export const loadFile = async (api, kind, text, more = {}) =>
  (await importReport(api, kind, text, more)).summary;
