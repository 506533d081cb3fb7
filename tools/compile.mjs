// Fills build/, which is all that the installed package holds. A part whose sources are unchanged is skipped.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const COMMON = ['package.json', 'package-lock.json', 'tsconfig.base.json', 'src/contract'];

/** @param {string} config */
const vite = (config) => ['node_modules/vite/bin/vite.js', 'build', '--logLevel=warn', '--config', config];

const PARTS = [
  {
    name: 'server',
    output: 'build/cli.js',
    sources: [
      'vite.node.config.ts',
      'server',
      'tools/api',
      'tools/areas',
      'tools/check-api',
      'tools/checks/css-floor.mjs',
      'tools/cli',
      'tools/settings',
      'tools/site',
      'tools/pages',
    ],
    args: vite('vite.node.config.ts'),
  },
  {
    name: 'types',
    output: 'build/contract.d.ts',
    sources: ['tools/api'],
    args: ['tools/telco-webview.mjs', 'types', '--out', 'build/contract.d.ts'],
  },
  {
    name: 'simulator',
    output: 'build/simulator/index.html',
    sources: ['vite.simulator.config.ts', 'simulator'],
    args: vite('vite.simulator.config.ts'),
  },
  {
    name: 'staff console',
    output: 'build/staff/index.html',
    sources: ['vite.staff.config.ts', 'vite.simulator.config.ts', 'staff'],
    args: vite('vite.staff.config.ts'),
  },
  {
    name: 'pages',
    output: 'build/pages.json',
    sources: [
      'vite.config.ts',
      'tsconfig.json',
      'index.html',
      'src',
      'routes',
      'worker',
      'tools/pages',
      'tools/site',
    ],
    args: vite('vite.config.ts'),
  },
  {
    name: 'site',
    output: 'build/site/manifest.json',
    sources: ['build/pages.json', 'tools/cli', 'tools/site', 'tools/pages'],
    args: ['tools/telco-webview.mjs', 'build', '--sandbox', '--out', 'build/site'],
  },
];

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesUnder(path) {
  const stats = statSync(join(root, path), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  return readdirSync(join(root, path))
    .sort()
    .flatMap((name) => filesUnder(`${path}/${name}`));
}

/** @param {string[]} sources */
function hashOf(sources) {
  const hash = createHash('sha256');
  for (const file of sources.flatMap(filesUnder))
    hash.update(`${file}\0`).update(readFileSync(join(root, file)));
  return hash.digest('hex');
}

export function compile() {
  mkdirSync(join(root, '.cache'), { recursive: true });
  for (const { name, output, sources, args } of PARTS) {
    const stamp = join(root, '.cache', `${name}.sha256`);
    const hash = hashOf([...COMMON, ...sources]);
    if (existsSync(join(root, output)) && existsSync(stamp) && readFileSync(stamp, 'utf8') === hash) continue;
    console.error(`Building the ${name}…`);
    rmSync(stamp, { force: true });
    if (name === 'site') rmSync(join(root, 'build/site'), { recursive: true, force: true });
    const { status } = spawnSync(process.execPath, args, {
      cwd: root,
      // `npm pack` prints the archive's name on stdout, where scripts read it.
      stdio: ['ignore', name === 'site' ? 'ignore' : process.stderr, 'inherit'],
      // A shell's own NODE_ENV or settings must not change what is built.
      env: { ...process.env, NODE_ENV: 'production', CONFIG_FILE: '' },
    });
    if (status !== 0) process.exit(1);
    writeFileSync(stamp, hash);
  }
}

/** Unlike `build/site`, which is the sandbox's, this one may be deployed, so it has no sample settings. */
export function writeDist() {
  rmSync(join(root, 'dist'), { recursive: true, force: true });
  const { status } = spawnSync(process.execPath, ['tools/telco-webview.mjs', 'build', '--out', 'dist'], {
    cwd: root,
    stdio: 'inherit',
    env: { ...process.env, CONFIG_FILE: '' },
  });
  if (status !== 0) process.exit(1);
}
