// `npm run bench` measures the pages against their targets, and fails when one is missed.
// `npm run bench -- --rounds 3 start preload` takes fewer rounds, and only some of the parts.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { ensureChromium } from './browser.mjs';
import { compile } from './compile.mjs';
import { ensureInstalled } from './ensure-installed.mjs';

const PARTS = ['start', 'again', 'routes', 'preload', 'purchase'];

function installBaseline() {
  const cwd = 'tests/bench/baseline';
  if (spawnSync('npm ls', { cwd, shell: true }).status === 0) return;
  const install = spawnSync('npm ci --ignore-scripts --no-audit --no-fund', {
    cwd,
    shell: true,
    stdio: 'inherit',
  });
  if (install.status !== 0) throw new Error('Could not install the React app: see what npm said above.');
}

try {
  const { values, positionals } = parseArgs({
    options: { rounds: { type: 'string', default: '5' } },
    allowPositionals: true,
  });
  if (!/^[1-9]\d?$/.test(values.rounds)) throw new Error('--rounds takes a number from 1 to 99.');
  if (positionals.some((name) => !PARTS.includes(name)))
    throw new Error(`The parts are: ${PARTS.join(', ')}.`);
  process.chdir(fileURLToPath(new URL('..', import.meta.url)));
  ensureInstalled();
  installBaseline();
  process.env.CHROMIUM_PATH = ensureChromium();
  compile();
  // Else React would be built for development, and be an easy baseline.
  process.env.NODE_ENV = 'production';
  const { runnerImport } = await import('vite');
  /** @type {{ module: { benchPages(parts: string[], rounds: number): Promise<boolean> } }} */
  const { module } = await runnerImport('/tests/bench/pages.ts');
  const met = await module.benchPages(positionals.length ? positionals : PARTS, Number(values.rounds));
  process.exitCode = met ? 0 : 1;
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
