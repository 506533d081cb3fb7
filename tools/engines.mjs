// `npm run test:engines` runs every engine. `npm run test:engines -- chromium-56 webkit` runs some, and what follows
// a second `--` goes to Playwright's runner, as in `npm run test:engines -- -- --grep shop`.
import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { ensureChromium } from './browser.mjs';
import { compile } from './compile.mjs';
import { ENGINES, SCREENSHOTS, TOO_OLD } from './engines/catalogue.mjs';
import { installEngines } from './engines/install.mjs';
import { ensureInstalled } from './ensure-installed.mjs';

/** @param {string[]} names */
function chooseEngines(names) {
  const all = [...ENGINES, TOO_OLD];
  const known = all.map(({ name }) => name);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) throw new Error(`There is no engine "${unknown}". The engines are: ${known.join(', ')}.`);
  return all.filter(({ name }) => names.length === 0 || names.includes(name));
}

try {
  process.chdir(fileURLToPath(new URL('..', import.meta.url)));
  const words = process.argv.slice(2);
  const split = words.includes('--') ? words.indexOf('--') : words.length;
  const engines = chooseEngines(words.slice(0, split));
  ensureInstalled();
  installEngines(engines);
  compile();
  rmSync(SCREENSHOTS, { recursive: true, force: true });
  const runner = ['node_modules/@playwright/test/cli.js', 'test', '--config', 'tests/engines'];
  const projects = engines.map(({ name }) => `--project=${name}`);
  // Node 20 keeps its WebSocket client behind a flag.
  const flag =
    'WebSocket' in globalThis ? '' : '--experimental-websocket --disable-warning=ExperimentalWarning';
  const { status } = spawnSync(process.execPath, [...runner, ...projects, ...words.slice(split + 1)], {
    stdio: 'inherit',
    env: {
      ...process.env,
      CHROMIUM_PATH: ensureChromium(),
      NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ''} ${flag}`,
    },
  });
  const { writeComparisons } = await import('./engines/comparisons.mjs');
  writeComparisons(engines);
  process.exitCode = status ?? 1;
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
