import { partsOf } from '../../server/feature-parts';
import { runImport } from '../../server/import/run-import';

/** `telco-webview import KIND FILE` on a test's API. */
export const loadFile = ({ services }, kind, text) =>
  runImport(partsOf(services.features, 'importers').get(kind), Buffer.from(text), {
    ...services,
    now: Date.now(),
  });
