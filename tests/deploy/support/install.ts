// The package as an operator gets it.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from './command';

/** Offers the checkout's SQLite binary for Node 20 to its installer, which would else download or compile it three times. */
function prebuiltSqlite(scratch) {
  const folder = join(ROOT, 'node_modules/better-sqlite3-node20');
  if (!existsSync(join(folder, 'build'))) return {};
  const { version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const name = `better-sqlite3-v${version}-node-v${process.versions.modules}-${process.platform}-${process.arch}`;
  execFileSync('tar', [
    '-czf',
    join(scratch, `${name}.tar.gz`),
    '-C',
    folder,
    'build/Release/better_sqlite3.node',
  ]);
  return { npm_config_better_sqlite3_local_prebuilds: scratch };
}

const env = { ...process.env, NODE_ENV: undefined };
const exec = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

export function packed(scratch) {
  const name = exec(ROOT, 'npm', 'pack', '--silent', '--pack-destination', scratch).trim();
  return join(scratch, name);
}

/** A repository of the working tree as it stands, with nothing built. */
export function gitUrl(scratch) {
  const repository = join(scratch, 'repository');
  for (const file of exec(ROOT, 'git', 'ls-files', '-coz', '--exclude-standard').split('\0')) {
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(repository, file));
  }
  exec(repository, 'git', 'init');
  exec(repository, 'git', 'add', '.');
  exec(
    repository,
    'git',
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.com',
    'commit',
    '-m',
    'Snapshot',
  );
  return `git+${pathToFileURL(repository).href}`;
}

/** Into a new folder. It gives the options with which `run` and `launch` use that copy. */
export function install(source, cwd) {
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{}');
  execFileSync('npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', source], {
    cwd,
    env: { ...env, ...prebuiltSqlite(cwd) },
    stdio: 'pipe',
  });
  return { cwd, command: join(cwd, 'node_modules/.bin/telco-webview') };
}
