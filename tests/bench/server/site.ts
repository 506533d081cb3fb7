// A production server in a second process on loopback, with a database of its own.
import { readFileSync, rmSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readConfig } from '../../../server/platform/config';
import { openDatabase } from '../../../server/platform/database/open';
import { isInternal } from '../../../server/platform/http/internal';
import { callBody, callPath } from '../../../src/contract/call';
import { defaultSettings } from '../../../src/contract/default-settings';
import { launch, runAlongside, scratchFolder } from '../../deploy/support/command';
import { importPriceList, SECRETS } from '../../deploy/support/operator';

/** High enough never to refuse, so that the limiter's cost is still measured. */
const LIMITS = { RATE_LIMIT_ADDRESS: '1000000000', RATE_LIMIT_CUSTOMER: '1000000000' };

/** `run.newDatabase` gives its environment, and `run.defer` takes what must be undone. `command` is another build's. */
export async function newSite(run, more = {}, command = undefined) {
  const folder = scratchFolder();
  run.defer(() => rmSync(folder, { recursive: true }));
  const env = { ...SECRETS, ...LIMITS, DATA_DIR: folder, ...(await run.newDatabase()), ...more };
  importPriceList(folder, env, command);
  const site = {
    env,
    folder,
    async start() {
      const server = await launch(['serve', '--api-only'], { env, command });
      run.defer(() => server.stop());
      return Object.assign(site, server);
    },
    connect: () => openDatabase(readConfig(env, true), () => undefined),
    async withDatabase(work) {
      const db = await site.connect();
      return work(db).finally(() => db.destroy());
    },
    async load(kind, content, extra = {}) {
      const file = join(folder, `${kind}.csv`);
      await writeFile(file, content);
      return runAlongside(['import', kind, file], { env: { ...env, ...extra } });
    },
    /** Makes a call of the contract's table. Gives its answer, with the HTTP status as `http`, and `ms`. */
    async send(entry, data = {}, headers = {}, path = callPath(entry, defaultSettings)) {
      const request =
        entry.method === 'GET'
          ? { url: `${path}?${new URLSearchParams(data)}` }
          : {
              url: path,
              method: 'POST',
              body: data instanceof FormData ? data : JSON.stringify(callBody(entry, data)),
            };
      const origin = isInternal(entry.path) ? site.staffOrigin : site.origin;
      const start = performance.now();
      const response = await fetch(origin + request.url, { ...request, headers });
      const text = await response.text();
      const ms = performance.now() - start;
      const body = response.headers.get('Content-Type')?.includes('json') ? JSON.parse(text) : {};
      return { ...body, http: response.status, headers: response.headers, ms };
    },
    /** The most that it has had resident. */
    peakMb: () => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${site.pid}/status`, 'utf8'))[1]) / 1024,
  };
  return site;
}

export const many = (length, make) => Array.from({ length }, (_, index) => make(index));
export const csv = (header, length, row) => [header, ...many(length, row)].join('\n');
