// `npm run test:newest-node` runs the server's tests and a purchase on the newest Node that is supported.
import { spawnSync } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { cacheFolder, installConda } from './system-packages.mjs';

const NEWEST = 26;
const RUNS = [
  ['tools/test.mjs', 'unit', '--', 'tests/server'],
  ['tools/journeys.mjs', 'tests/journeys/purchase.spec.ts', '--grep', 'buys standalone'],
];

const folder = cacheFolder(`nodejs-${NEWEST}`);
installConda(folder, `nodejs=${NEWEST}`);
const bin = join(folder, 'bin');
const env = { ...process.env, PATH: bin + delimiter + process.env.PATH };
const cwd = fileURLToPath(new URL('..', import.meta.url));
for (const args of RUNS) {
  if (spawnSync(join(bin, 'node'), args, { cwd, env, stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
