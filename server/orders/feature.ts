import { GATEWAYS, webhook } from '../../src/contract/gateways';
import type { Feature, Job } from '../platform/feature';
import { change } from '../platform/http/read';
import { reconcileJob } from './attempts';
import { callOff, handOver } from './hand-overs';
import { importStatement } from './import-statement';
import { metrics } from './metrics';
import { refundJob } from './refunds';
import { settle } from './settle';
import { noticeHandler } from './notices';
import { returnPage } from './return-page';
import { start } from './start';

/** Each gateway has its own jobs, so that one that hangs does not delay the other. */
const gatewayJobs = GATEWAYS.flatMap((name): [string, Job][] => [
  [`${name} queries`, reconcileJob(name)],
  [`${name} refunds`, refundJob(name)],
]);

export const feature: Feature = {
  handlers: [
    change(webhook, async (notice, call) => ({ outcome: await settle(notice, call) })),
    handOver,
    callOff,
    start,
    returnPage,
    ...GATEWAYS.map(noticeHandler),
  ],
  jobs: Object.fromEntries(gatewayJobs),
  importers: { statement: importStatement },
  metrics,
};
