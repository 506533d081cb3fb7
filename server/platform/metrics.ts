// Prometheus metrics. They have a listener of their own, so no mistake in a proxy's rules can publish them.
import { Hono } from 'hono';
import type { Counter as PromCounter } from 'prom-client';

type Labels = Record<string, string>;

/** What a feature hands in. `series` lists every set of labels, so that each is there before its first event. */
export type Metric<Context> = { help: string; series: Labels[] } & (
  | { kind: 'counter' }
  | {
      kind: 'gauge';
      /** Runs for each series at every scrape. */ read(context: Context, labels: Labels): Promise<number>;
    }
);

/** No label takes its value from a request, so nobody can make the series grow without end. */
export async function createMetrics<Context>(
  given: Map<string, Metric<Context>>,
  contextNow: () => Promise<Context>,
  build = '',
) {
  const { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } = await import('prom-client');
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  new Gauge({
    name: 'webview_build_info',
    help: 'The build of the pages.',
    labelNames: ['build'],
    registers,
  }).set({ build }, 1);
  const counters = new Map<string, PromCounter>();
  for (const [name, metric] of given) {
    const { help, series } = metric;
    const options = { name, help, labelNames: Object.keys(series[0] ?? {}), registers };
    if (metric.kind === 'counter') {
      const counter = new Counter(options);
      for (const labels of series) counter.inc(labels, 0);
      counters.set(name, counter);
      continue;
    }
    // The other metrics matter most when the database is away, so a failed reading does not fail the scrape.
    const read = (labels: Labels) =>
      contextNow()
        .then((context) => metric.read(context, labels))
        .catch(() => NaN);
    new Gauge({
      ...options,
      async collect() {
        await Promise.all(series.map(async (labels) => this.set(labels, await read(labels))));
      },
    });
  }
  return {
    count: (name: string, labels: Labels) => counters.get(name)?.inc(labels),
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

export type Metrics = Awaited<ReturnType<typeof createMetrics>>;

/** In seconds, as Prometheus counts time. It is 0 where nothing waits. */
export const ageOf = (since: number | undefined, now: number) => Math.max(0, now - (since ?? now)) / 1000;
