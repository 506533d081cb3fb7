// `npm run simulate` walks 5,000 interleavings of a payment; `npm run simulate -- 500 70` walks 500 from seed 70.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { ensureInstalled } from './ensure-installed.mjs';

const [count = 5000, first = 0] = process.argv.slice(2).map(Number);
if (!Number.isSafeInteger(count) || !Number.isSafeInteger(first) || count < 1 || first < 0) {
  console.error(
    'Give a number of interleavings, and then perhaps the first seed: npm run simulate -- 500 70',
  );
  process.exit(1);
}
process.chdir(fileURLToPath(new URL('..', import.meta.url)));
ensureInstalled();

const { status } = spawnSync(
  process.execPath,
  ['node_modules/vitest/vitest.mjs', 'run', 'tests/simulation/'],
  {
    stdio: 'inherit',
    env: { ...process.env, WALKS: `${count} ${first}` },
  },
);
process.exitCode = status ?? 1;
