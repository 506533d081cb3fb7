import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';

/** The headless shell comes first: the journeys take little more than half the time in it. */
const COMMANDS = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];
const require = createRequire(import.meta.url);

/** The Chromium in CHROMIUM_PATH, else on PATH, else the one that Playwright installed. */
function findChromium(env = process.env) {
  if (env.CHROMIUM_PATH) {
    if (existsSync(env.CHROMIUM_PATH)) return env.CHROMIUM_PATH;
    throw new Error(`CHROMIUM_PATH is ${env.CHROMIUM_PATH}, but there is no such file.`);
  }
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  const onPath = COMMANDS.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (onPath) return onPath;
  /** @type {string} */
  const installed = require('@playwright/test').chromium.executablePath();
  return existsSync(installed) ? installed : undefined;
}

/** Finds Chromium or installs it: Debian's as root, since that brings its libraries, else Playwright's. */
export function ensureChromium() {
  /** @type {[string, ...string[]][]} */
  const installers = [[process.execPath, require.resolve('@playwright/test/cli'), 'install', 'chromium']];
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    installers.unshift(['sh', '-c', 'apt-get update -qq && apt-get install -y -qq chromium-headless-shell']);
  }
  for (const [command, ...args] of installers) {
    if (findChromium()) break;
    console.log('Installing Chromium for the browser tests…');
    spawnSync(command, args, {
      stdio: 'inherit',
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    });
  }
  const path = findChromium();
  if (!path) throw new Error('Could not install Chromium. Put one on PATH, or name it in CHROMIUM_PATH.');
  return path;
}

/** For Playwright's `launch`. */
export const launchOptions = () => ({
  executablePath: findChromium(),
  args: ['--disable-gpu', '--disable-quic'],
});
