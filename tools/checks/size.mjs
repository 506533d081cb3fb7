// Holds the build to .size-limit.json, and names the modules that grew where a budget is broken.
// With `--record`, it notes today's module sizes as those to compare with: do that whenever a budget changes.
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { growth, moduleSizes } from './module-sizes.mjs';

const RECORDED = 'tools/checks/module-sizes.json';
const MOST_LINES = 12;

/** @param {string} file */
const read = (file) => JSON.parse(readFileSync(file, 'utf8'));
const { chunks } = read('build/pages.json');
const { maps } = read('build/source-maps.json');
/** @type {Record<string, string[]>} */
const weighed = read('build/size/chunks.json');
/** @param {string} name */
const sizesOf = (name) => moduleSizes(weighed[name] ?? [], chunks, maps);

if (process.argv.includes('--record')) {
  const sizes = Object.fromEntries(Object.keys(weighed).map((name) => [name, sizesOf(name)]));
  writeFileSync(RECORDED, `${JSON.stringify(sizes, null, 2)}\n`);
}

const limits = spawnSync(process.execPath, ['node_modules/size-limit/bin.js', '--json'], {
  encoding: 'utf8',
});
/** @type {{ name: string, size: number, sizeLimit: number, passed?: boolean }[]} */
const results = JSON.parse(limits.stdout);
if (!Array.isArray(results)) throw new Error(`size-limit failed: ${limits.stdout}`);
for (const { name, size, sizeLimit, passed } of results) {
  console.log(`${name}: ${size} of ${sizeLimit} bytes`);
  if (passed) continue;
  console.log('  Over its budget. Growth since the budgets were set, in minified characters:');
  for (const line of growth(read(RECORDED)[name] ?? {}, sizesOf(name)).slice(0, MOST_LINES))
    console.log(line);
}
process.exitCode = limits.status ?? 1;
