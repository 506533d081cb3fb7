// `npm run test:deploy`: the server's tests on PostgreSQL, then several instances, the pooler and backups, payments
// under crashes, nginx, the deployment guide, an operator's own API and both installs.
// `npm run test:deploy -- postgres nginx` runs some of the steps.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { ensureChromium } from './browser.mjs';
import { compile } from './compile.mjs';
import { ensureInstalled } from './ensure-installed.mjs';
import { startPostgres } from './postgres.mjs';

const RUN = ['node_modules/vitest/vitest.mjs', 'run'];
const VITEST = [...RUN, '--config', 'tests/deploy/vitest.config.ts'];

/** @type {(args: string[], env?: object) => boolean} */
const passes = (args, env) =>
  spawnSync(process.execPath, args, { stdio: 'inherit', env: { ...process.env, ...env } }).status === 0;

/** @param {string} file */
const inBrowser = (file) =>
  passes(['node_modules/@playwright/test/cli.js', 'test', '--config', 'tests/deploy', file], {
    CHROMIUM_PATH: ensureChromium(),
  });

/** @type {Record<string, () => boolean | Promise<boolean>>} */
const STEPS = {
  async postgres() {
    const { url, remove } = await startPostgres();
    const passed = passes([...RUN, '--testTimeout=120000', 'tests/server/', 'tests/simulation/'], {
      TEST_DATABASE_URL: url,
      WALKS: '108 1000',
    });
    remove();
    return passed;
  },
  instances: () => passes([...VITEST, 'tests/deploy/instances', 'tests/deploy/command']),
  databases: () => passes([...VITEST, 'tests/deploy/databases']),
  payments: () => passes([...VITEST, 'tests/deploy/payments']),
  nginx: () => inBrowser('nginx'),
  guide: () => inBrowser('guide'),
  'own-api': () => inBrowser('own-api'),
  install: () => passes([...VITEST, 'tests/deploy/install']),
};

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
// Ends through `exit`, which stops PostgreSQL.
process.once('SIGINT', () => process.exit(130));
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(STEPS);
if (names.some((name) => !Object.hasOwn(STEPS, name))) {
  console.error(`The steps are: ${Object.keys(STEPS).join(', ')}.`);
  process.exit(1);
}
ensureInstalled();
compile();
const failed = [];
for (const name of names) if (!(await STEPS[name]?.())) failed.push(name);
console.log(failed.length ? `Did not pass: ${failed.join(', ')}.` : 'All deployment checks passed.');
process.exitCode = failed.length ? 1 : 0;
