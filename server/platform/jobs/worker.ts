import { setTimeout as pause } from 'node:timers/promises';
import type { Job } from '../feature';
import { partsOf } from '../feature-parts';
import { errorFields } from '../log';
import { contextOf, type Services } from '../services';

/** So that a database that is down does not fill the log. */
const PAUSE_AFTER_FAULT_MS = 5000;

/** Runs a job until it has nothing left that is due. */
async function runTurn(job: Job, services: Services, stopping: AbortSignal) {
  while (!stopping.aborted && (await job.run(await contextOf(services), stopping)));
}

/** One turn of each named job, in that order, for a caller that has no worker running. */
export async function runJobs(services: Services, ...names: string[]): Promise<void> {
  for (const name of names) {
    const job = partsOf(services.features, 'jobs').get(name);
    if (!job) throw new Error(`No feature has the job ${name}`);
    await runTurn(job, services, new AbortController().signal);
  }
}

async function repeat(name: string, job: Job, services: Services, stopping: AbortSignal) {
  while (!stopping.aborted) {
    let waitMs = job.everyMs;
    try {
      await runTurn(job, services, stopping);
    } catch (error) {
      services.log('error', 'job failed', { job: name, ...errorFields(error) });
      waitMs = Math.max(waitMs, PAUSE_AFTER_FAULT_MS);
    }
    await pause(waitMs, undefined, { signal: stopping }).catch(() => undefined);
  }
}

/** Each job has a loop of its own, so that a slow one holds up no other. Gives a function that ends them all. */
export function startWorker(services: Services): () => Promise<void> {
  const loops = [...partsOf(services.features, 'jobs')].map(([name, job]) => {
    const stop = new AbortController();
    return { stop, ended: repeat(name, job, services, stop.signal) };
  });
  return async () => {
    for (const { stop } of loops) stop.abort();
    await Promise.all(loops.map(({ ended }) => ended));
  };
}
