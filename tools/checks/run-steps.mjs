import { spawn } from 'node:child_process';

/**
 * @typedef {object} Step
 * @property {string} name
 * @property {string[]} args For Node.
 * @property {string} [needs] An earlier step. If that ran and failed, this one does not run.
 * @property {boolean} [alone] Spreads over the cores by itself, so it runs after the others.
 */

/** @type {(step: Step, live: boolean) => Promise<boolean>} */
function runStep({ name, args }, live) {
  const started = Date.now();
  const child = spawn(process.execPath, args, { stdio: live ? 'inherit' : ['ignore', 'pipe', 'pipe'] });
  /** @type {Buffer[]} */
  const output = [];
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (chunk) => output.push(chunk));
  return new Promise((resolve, reject) => {
    child.on('error', reject).on('close', (code) => {
      if (code !== 0) process.stdout.write(Buffer.concat(output));
      console.log(`${code === 0 ? '✓' : '✗'} ${name} (${Math.round((Date.now() - started) / 1000)} s)`);
      resolve(code === 0);
    });
  });
}

/**
 * Runs every step, `lanes` at a time, so that one run reports all that is wrong.
 * @param {Step[]} steps
 * @param {number} lanes
 * @returns {Promise<string[]>} The names of the steps that did not pass.
 */
export async function runSteps(steps, lanes) {
  /** @type {Map<string | undefined, Promise<boolean>>} */
  const runs = new Map();
  /** @type {Set<string>} */
  const failed = new Set();
  /** @param {Step[]} queue */
  async function work(queue) {
    for (let step; (step = queue.shift());) {
      const next = step;
      const run = Promise.resolve(runs.get(next.needs) ?? true).then(
        (ready) => ready && runStep(next, next.alone === true || steps.length === 1),
      );
      runs.set(next.name, run);
      if (!(await run)) failed.add(next.name);
    }
  }
  const together = steps.filter((step) => !step.alone);
  await Promise.all(Array.from({ length: lanes }, () => work(together)));
  await work(steps.filter((step) => step.alone));
  return [...failed];
}
