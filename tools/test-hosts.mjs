// `npm run test:hosts` compiles the Kotlin and Dart cores, and lets each play the host app in a real browser.
// What follows `--` goes to Playwright's runner, as in `npm run test:hosts -- --grep dart`.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { ensureChromium } from './browser.mjs';
import { compile } from './compile.mjs';
import { ensureInstalled } from './ensure-installed.mjs';
import { buildCore, CORE_NAMES } from './host-cores.mjs';

try {
  process.chdir(fileURLToPath(new URL('..', import.meta.url)));
  ensureInstalled();
  for (const name of CORE_NAMES) buildCore(name);
  compile();
  const runner = ['node_modules/@playwright/test/cli.js', 'test', '--config', 'tests/hosts'];
  const { status } = spawnSync(process.execPath, [...runner, ...process.argv.slice(2)], {
    stdio: 'inherit',
    env: { ...process.env, CHROMIUM_PATH: ensureChromium() },
  });
  process.exitCode = status ?? 1;
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
