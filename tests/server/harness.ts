// The real API without a socket: on SQLite in memory, or in a new database at TEST_DATABASE_URL.
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { readConfig } from '../../server/platform/config';
import { IN_MEMORY, upgradeDatabase } from '../../server/platform/database/open';
import { createApi } from '../../server/create-api';
import { signWebhook } from '../../server/orders/webhook';
import { isInternal } from '../../server/platform/http/internal';
import { runJobs } from '../../server/platform/jobs/worker';
import { sampleSettings } from '../../src/contract/default-settings';
import { authPath, servicePath, webhookPath } from '../support/paths';
import { expectDescribed } from './described';

export const SECRETS = {
  TOKEN_SECRET: 'a-token-secret-for-the-tests-only',
  WEBHOOK_SECRET: 'a-webhook-secret-for-the-tests-only',
  APP_TOKEN_KEY: 'an-app-token-key-for-the-tests-only',
};

export async function emptyDatabase(template = 'template1') {
  if (!process.env.TEST_DATABASE_URL) return { DATA_DIR: IN_MEMORY };
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const client = new pg.Client(process.env.TEST_DATABASE_URL);
  await client.connect();
  await client.query(`create database ${name} template ${template}`);
  await client.end();
  const url = new URL(process.env.TEST_DATABASE_URL);
  url.pathname = name;
  return { DATABASE_URL: url.href };
}

let template;
async function makeTemplate() {
  const env = await emptyDatabase();
  await upgradeDatabase(readConfig(env, false), () => undefined);
  return new URL(env.DATABASE_URL).pathname.slice(1);
}

/** On PostgreSQL, copying the tables is much quicker than migrating to them. */
async function newDatabase(env) {
  if (env.DATABASE_URL) return {};
  return emptyDatabase(process.env.TEST_DATABASE_URL && (await (template ??= makeTemplate())));
}

/** One that the running test can close and open again. */
export async function lastingDatabase() {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'telco-webview-'));
  onTestFinished(() => rmSync(DATA_DIR, { recursive: true }));
  return { ...(await emptyDatabase()), DATA_DIR };
}

export async function startApi({
  settings = sampleSettings,
  env = {},
  production = false,
  pages = undefined,
} = {}) {
  const logs = [];
  const { app, internalApp, services } = await createApi({
    settings,
    production,
    pages,
    env: { ...(await newDatabase(env)), ...(production && SECRETS), LOG_LEVEL: 'info', ...env },
    writeLog: (line) => {
      logs.push(JSON.parse(line));
      if (line.includes('"request failed"')) console.error(line);
    },
  });

  /** The answer's JSON, with the HTTP status as `http`. A string or form is sent as it stands. */
  async function post(path, body = {}, headers = {}) {
    const asIs = typeof body === 'string' || body instanceof FormData;
    const response = await (isInternal(path) ? internalApp : app).request(path, {
      method: 'POST',
      body: asIs ? body : JSON.stringify(body),
      headers,
    });
    const answer = await response.json();
    if (!asIs) expectDescribed(settings, path, body, answer);
    return { http: response.status, ...answer };
  }

  /** Exchanges an app token, and gives calls that carry both tokens. */
  async function session(appToken) {
    const { token, refresh_token } = await post(authPath(settings), {}, { Token: appToken });
    const headers = { Token: token, Authorization: `Bearer ${appToken}` };
    const event = (path, type_request, data = {}, more = {}) =>
      post(path, { type_request, data }, { ...headers, ...more });
    return {
      appToken,
      webToken: token,
      refreshToken: refresh_token,
      headers,
      post: (path, body = {}, more = {}) => post(path, body, { ...headers, ...more }),
      event,
      service: (type, data = {}, more = {}) => event(servicePath(settings), type, data, more),
    };
  }

  function webhook(notice, time = Date.now()) {
    const body = JSON.stringify(notice);
    return post(webhookPath(settings), body, signWebhook(services.keys.webhook, body, time));
  }

  return {
    app,
    internalApp,
    services,
    db: services.db,
    settings,
    logs,
    post,
    session,
    webhook,
    get: async (path, headers = {}) => (await app.request(path, { headers })).json(),
    /** A new customer in the persona's state, whom no other test shares. */
    async signIn(persona = 'new', options = {}) {
      const { token, ...customer } = await post('/sandbox/token', { persona, fresh: true, ...options });
      if (!token) throw new Error(customer.msg);
      return { ...customer, ...(await session(token)) };
    },
    /** Has the sandbox's gateway send the signed webhook. */
    pay: (orderId, outcome = 'SUCCESS') => post('/sandbox/payment', { orderId, outcome }),
    /** One turn of each named job. No worker runs in these tests. */
    work: (...jobs: string[]) => runJobs(services, ...jobs),
    close: () => services.db.destroy(),
  };
}

/** One API for a whole test file: `const api = useApi()` at its top. */
export function useApi(options?: Parameters<typeof startApi>[0]) {
  const api = {} as Awaited<ReturnType<typeof startApi>>;
  beforeAll(async () => void Object.assign(api, await startApi(options)));
  afterAll(() => api.close());
  return api;
}
