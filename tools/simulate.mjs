// `npm run simulate` walks 1,000,000 interleavings of a payment; `npm run simulate -- 5000 70` walks 5,000 from seed 70.
import { fileURLToPath, pathToFileURL } from 'node:url';
import { ensureInstalled } from './ensure-installed.mjs';

const OUT_DIR = '.cache/simulation';

const [count = 1_000_000, first = 0] = process.argv.slice(2).map(Number);
if (!Number.isSafeInteger(count) || !Number.isSafeInteger(first) || count < 1 || first < 0) {
  console.error(
    'Give a number of interleavings, and then perhaps the first seed: npm run simulate -- 5000 70',
  );
  process.exit(1);
}
process.chdir(fileURLToPath(new URL('..', import.meta.url)));
ensureInstalled();

// As one bundle: under Vite's module runner every call between modules goes through a getter.
const { build } = await import('vite');
await build({
  configFile: false,
  logLevel: 'error',
  build: { ssr: 'tests/simulation/simulate.ts', outDir: OUT_DIR, copyPublicDir: false },
});
/** @type {{ simulate(first: number, count: number): { reached: Record<string, number>, failure: string } }} */
const { simulate } = await import(pathToFileURL(`${OUT_DIR}/simulate.js`).href);

const { reached, failure } = simulate(first, count);
const counts = Object.entries(reached).map(([name, total]) => `${total.toLocaleString('en')} ${name}`);
const cpu = Math.round(process.cpuUsage().user / 1e6);
console.log(`${counts.join(', ')}; ${Math.round(process.uptime())} s, ${cpu} s of CPU.`);
console.log(failure || 'Every promise held.');
process.exitCode = failure ? 1 : 0;
