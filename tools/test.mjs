// `npm test` runs every check. `npm test -- lint types` runs some; `npm test -- unit -- tests/server` passes
// what follows the second `--` to the step's own tool.
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { ensureChromium } from './browser.mjs';
import { runSteps } from './checks/run-steps.mjs';
import { ensureInstalled } from './ensure-installed.mjs';

const TSC = 'node_modules/typescript/bin/tsc';
const ESLINT = ['node_modules/eslint/bin/eslint.js', '--max-warnings=0'];
/** These are linted beside the rest, since one process would leave a core idle. */
const PAGES = ['src', 'routes'];

/** @type {import('./checks/run-steps.mjs').Step[]} The slowest of those that share the cores come first. */
const STEPS = [
  { name: 'lint', args: [...ESLINT, ...PAGES] },
  { name: 'lint', args: [...ESLINT, ...PAGES.map((folder) => `--ignore-pattern=${folder}/`)] },
  { name: 'format', args: ['node_modules/prettier/bin/prettier.cjs', '--check', '--cache', '.'] },
  { name: 'build', args: ['tools/build.mjs'] },
  { name: 'types', args: [TSC, '-p', 'tsconfig.node.json'] },
  { name: 'types', args: [TSC, '-p', 'tsconfig.json'] },
  { name: 'types', args: [TSC, '-p', 'simulator/tsconfig.json'] },
  { name: 'types', args: [TSC, '-p', 'staff/tsconfig.json'] },
  { name: 'types', args: [TSC, '-p', 'worker/tsconfig.json'] },
  { name: 'types', args: [TSC, '-p', 'examples/tsconfig.json'] },
  { name: 'css', args: ['tools/checks/css.mjs'] },
  { name: 'size', args: ['node_modules/size-limit/bin.js'], needs: 'build' },
  { name: 'unit', args: ['node_modules/vitest/vitest.mjs', 'run'], alone: true },
  {
    name: 'journeys',
    args: ['node_modules/@playwright/test/cli.js', 'test', '--project=core'],
    needs: 'build',
    alone: true,
  },
];

/** @param {string[]} words */
function chooseSteps(words) {
  const split = words.includes('--') ? words.indexOf('--') : words.length;
  const names = words.slice(0, split);
  const known = [...new Set(STEPS.map((step) => step.name))];
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) throw new Error(`There is no step "${unknown}". The steps are: ${known.join(', ')}.`);
  if (names.length === 0) return STEPS;
  const named = STEPS.filter((step) => names.includes(step.name));
  const needed = STEPS.filter(
    (step) => !named.includes(step) && named.some(({ needs }) => needs === step.name),
  );
  return [...needed, ...named.map((step) => ({ ...step, args: [...step.args, ...words.slice(split + 1)] }))];
}

try {
  process.chdir(fileURLToPath(new URL('..', import.meta.url)));
  const steps = chooseSteps(process.argv.slice(2));
  ensureInstalled();
  if (steps.some((step) => step.name === 'journeys')) process.env.CHROMIUM_PATH = ensureChromium();
  const failed = await runSteps(steps, availableParallelism());
  if (failed.length > 0) throw new Error(`Did not pass: ${failed.join(', ')}.`);
  console.log('All checks passed.');
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
