// Prometheus metrics. They have a listener of their own, so no mistake in a proxy's rules can publish them.
import { Hono } from 'hono';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Database } from './database/tables';

/** No label takes its value from a request, so nobody can make the series grow without end. */
export function createMetrics(db: Database, build = '') {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  new Gauge({
    name: 'webview_build_info',
    help: 'The build of the pages.',
    labelNames: ['build'],
    registers,
  }).set({ build }, 1);
  new Gauge({
    name: 'webview_outbox_messages',
    help: 'Events and mail that are pending or have been given up. Every instance reports the same; NaN without the database.',
    labelNames: ['state'],
    registers,
    async collect() {
      for (const state of ['pending', 'failed'] as const) {
        const found = await db
          .selectFrom('outbox')
          .select(({ fn }) => fn.countAll<number>().as('count'))
          .where('state', '=', state)
          .executeTakeFirst()
          // The other metrics matter most when the database is away.
          .catch(() => undefined);
        this.set({ state }, found?.count ?? NaN);
      }
    },
  });
  return {
    requests: new Histogram({
      name: 'webview_request_duration_seconds',
      help: 'Answers, by the pattern of their route.',
      labelNames: ['method', 'route', 'action', 'status'],
      buckets: [0.005, 0.025, 0.1, 0.5, 2, 10],
      registers,
    }),
    app: new Hono().get('/metrics', async (http) =>
      http.body(await registry.metrics(), 200, { 'Content-Type': registry.contentType }),
    ),
  };
}

export type Metrics = ReturnType<typeof createMetrics>;
