// What some tests need beyond npm: Debian's packages, and conda-forge's in the user's cache.
import { spawnSync } from 'node:child_process';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

/**
 * Outside the checkout, since each is about a gigabyte and serves every clone.
 * @param {string} name
 */
export const cacheFolder = (name) =>
  join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'telco-webview', name);

/** @param {string} name */
const isInstalled = (name) =>
  spawnSync('dpkg-query', ['-W', '-f', '${Status}', name], { encoding: 'utf8' }).stdout.includes(
    'ok installed',
  );

/** @type {(command: string, ...args: string[]) => boolean} */
const passes = (command, ...args) =>
  spawnSync(command, args, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } })
    .status === 0;

/** @param {string[]} packages */
export function installDebian(packages) {
  if (!existsSync('/etc/debian_version')) throw new Error('These tests run on Debian 12 only.');
  // A later Debian has some of these libraries under a name that ends in t64.
  const missing = packages.filter((name) => !isInstalled(name) && !isInstalled(`${name}t64`));
  if (missing.length === 0) return;
  if (process.getuid?.() !== 0)
    throw new Error(`These tests need some packages. Run: sudo apt-get install ${missing.join(' ')}`);
  console.log(`Installing ${missing.join(', ')}…`);
  const installed =
    passes('apt-get', 'update', '-qq') &&
    passes('apt-get', 'install', '-y', '-qq', '--no-install-recommends', ...missing);
  if (!installed) throw new Error('apt-get could not install them: see what it said above.');
}

/**
 * @param {string} folder
 * @param {string} spec Such as `qt=5.9`.
 */
export function installConda(folder, spec) {
  // Written last, so that an interrupted install counts as none.
  const stamp = join(folder, '.installed');
  if (existsSync(stamp)) return;
  if (spawnSync('micromamba', ['--version']).status !== 0)
    throw new Error(`${spec} comes from conda-forge. Put micromamba on PATH and run this again.`);
  console.log(`Installing ${spec} into ${folder}…`);
  rmSync(folder, { recursive: true, force: true });
  const channel = ['--override-channels', '-c', 'conda-forge'];
  if (!passes('micromamba', 'create', '-y', '-q', '-p', folder, ...channel, spec))
    throw new Error(`micromamba could not install ${spec}: see what it said above.`);
  writeFileSync(stamp, '');
}
