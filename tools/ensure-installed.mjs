// Runs before anything is installed, so it imports nothing but Node's own modules.
import { spawnSync } from 'child_process';
import { existsSync, readFileSync } from 'fs';
import { fileURLToPath } from 'url';
import { requireNode } from './node-version.mjs';

const root = new URL('..', import.meta.url);

/**
 * @param {string} path
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesOf(path) {
  const file = new URL(path, root);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};
}

/** npm writes its record in node_modules last, so an interrupted install counts as none. */
function isInstalled() {
  const installed = packagesOf('node_modules/.package-lock.json');
  return Object.entries(packagesOf('package-lock.json')).every(
    ([path, wanted]) => !path || wanted.optional || (installed[path] || {}).version === wanted.version,
  );
}

/** Checks Node, and installs the dependencies unless they already match the lockfile. */
export function ensureInstalled() {
  requireNode();
  if (isInstalled()) return;
  console.log('Installing dependencies. This happens once.');
  // Only the SQLite driver for Node 20 needs its install script, which may compile for minutes.
  const needsScripts = Number(process.versions.napi) < 10;
  const flags = `--no-save --include=dev --no-audit --no-fund${needsScripts ? '' : ' --ignore-scripts'}`;
  const { status } = spawnSync(`npm install ${flags}`, {
    cwd: fileURLToPath(root),
    stdio: 'inherit',
    shell: true,
  });
  if (status === 0) return;
  console.error('The install failed: see what npm said above.');
  process.exit(1);
}
