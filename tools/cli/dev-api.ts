import type { Server } from 'node:http';
import { listen } from '../../server/platform/http/listen';
import { createApi } from '../../server/create-api';
import { startWorker } from '../../server/platform/jobs/worker';
import { sampleSettings } from '../../src/contract/default-settings';

/** The sandbox's API, for `npm run dev`. */
export async function openDevApi() {
  const { app, services } = await createApi({
    settings: sampleSettings,
    env: process.env,
    production: false,
    writeLog: (line) => process.stdout.write(line),
  });
  const stopWorker = startWorker(services);
  return {
    fetch: app.fetch,
    isApiPath: (path: string, accept = '') =>
      /^\/((api|staff\/api|sandbox|paymentv2|merchant_webapi|v2\/gateway)\/|ready$)/.test(path) ||
      (path === '/health' && !accept.includes('text/html')),
    listen: (server: Server) => listen(server, services.config),
    close: () => stopWorker().then(() => services.db.destroy()),
  };
}
