// `npm run test:journeys` builds, then runs every browser journey and the accessibility tours.
// What follows `--` goes to Playwright: `npm run test:journeys -- shop`.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { ensureChromium } from './browser.mjs';
import { compile } from './compile.mjs';
import { ensureInstalled } from './ensure-installed.mjs';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
ensureInstalled();
process.env.CHROMIUM_PATH = ensureChromium();
compile();
const args = ['node_modules/@playwright/test/cli.js', 'test', ...process.argv.slice(2)];
process.exitCode = spawnSync(process.execPath, args, { stdio: 'inherit' }).status ?? 1;
