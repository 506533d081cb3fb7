import { spawnSync } from 'node:child_process';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { qtFolder } from './catalogue.mjs';

const DEBIAN_PACKAGES = {
  current: 'fonts-roboto-unhinted',
  qt:
    'xvfb libgl1 libegl1 libx11-xcb1 libxcomposite1 libxcursor1 libxdamage1 libxfixes3 libxi6 libxrender1 ' +
    'libxtst6 libxss1 libxrandr2 libasound2 libpci3',
  webkit: 'xvfb gjs gir1.2-webkit2-4.1',
};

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
function installDebian(packages) {
  if (!existsSync('/etc/debian_version')) throw new Error('The engine tests run on Debian 12 only.');
  // A later Debian has some of these libraries under a name that ends in t64.
  const missing = packages.filter((name) => !isInstalled(name) && !isInstalled(`${name}t64`));
  if (missing.length === 0) return;
  if (process.getuid?.() !== 0)
    throw new Error(`The engines need some packages. Run: sudo apt-get install ${missing.join(' ')}`);
  console.log(`Installing ${missing.join(', ')}…`);
  const installed =
    passes('apt-get', 'update', '-qq') &&
    passes('apt-get', 'install', '-y', '-qq', '--no-install-recommends', ...missing);
  if (!installed) throw new Error('apt-get could not install them: see what it said above.');
}

/** @param {string} version */
function installQt(version) {
  const folder = qtFolder(version);
  // Written last, so that an interrupted install counts as none.
  const stamp = join(folder, '.installed');
  if (existsSync(stamp)) return;
  if (spawnSync('micromamba', ['--version']).status !== 0)
    throw new Error(`Qt ${version} comes from conda-forge. Put micromamba on PATH and run this again.`);
  console.log(`Installing Qt ${version} into ${folder}…`);
  rmSync(folder, { recursive: true, force: true });
  const channel = ['--override-channels', '-c', 'conda-forge'];
  if (!passes('micromamba', 'create', '-y', '-q', '-p', folder, ...channel, `qt=${version}`))
    throw new Error(`micromamba could not install Qt ${version}: see what it said above.`);
  writeFileSync(stamp, '');
}

/** @param {Pick<import('./catalogue.mjs').Engine, 'driver' | 'qt'>[]} engines */
export function installEngines(engines) {
  const lists = [DEBIAN_PACKAGES.current, ...engines.map(({ driver }) => DEBIAN_PACKAGES[driver])];
  installDebian([...new Set(lists.join(' ').split(' '))]);
  for (const { qt } of engines) if (qt) installQt(qt);
}
