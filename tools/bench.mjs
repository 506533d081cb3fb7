// `npm run bench` measures the pages against their targets, and fails when one is missed.
// `npm run bench -- --rounds 1 --waterfall specified` takes fewer rounds and parts, and shows where the time goes.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { ensureChromium } from './browser.mjs';
import { compile } from './compile.mjs';
import { ensureInstalled } from './ensure-installed.mjs';

/** They have a package of their own, so that nobody else has to install them. */
function buildPeers() {
  /** @param {string} command */
  const run = (command) =>
    spawnSync(command, {
      cwd: 'tests/bench/peers',
      shell: true,
      encoding: 'utf8',
      env: { ...process.env, NODE_ENV: 'production' },
    });
  const install = run('npm ls').status === 0 ? '' : 'npm ci --ignore-scripts --no-audit --no-fund && ';
  const { status, stderr } = run(`${install}npm run build`);
  if (status !== 0) throw new Error(`Could not build the peers:\n${stderr}`);
}

try {
  const { values, positionals } = parseArgs({
    options: { rounds: { type: 'string', default: '5' }, waterfall: { type: 'boolean', default: false } },
    allowPositionals: true,
  });
  if (!/^[1-9]\d?$/.test(values.rounds)) throw new Error('--rounds takes a number from 1 to 99.');
  process.chdir(fileURLToPath(new URL('..', import.meta.url)));
  ensureInstalled();
  const { runnerImport } = await import('vite');
  /** @type {{ module: { parts: string[], benchPages(parts: string[], rounds: number, waterfall: boolean): Promise<boolean> } }} */
  const { module } = await runnerImport('/tests/bench/pages.ts');
  if (positionals.some((name) => !module.parts.includes(name)))
    throw new Error(`The parts are: ${module.parts.join(', ')}.`);
  const parts = positionals.length ? positionals : module.parts;
  if (parts.includes('peers')) buildPeers();
  process.env.CHROMIUM_PATH = ensureChromium();
  compile();
  const met = await module.benchPages(parts, Number(values.rounds), values.waterfall);
  process.exitCode = met ? 0 : 1;
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
