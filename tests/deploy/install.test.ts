import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { launch, mustRun, ROOT, scratchFolder } from './support/command';

const scratch = scratchFolder();
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** Offers the checkout's SQLite binary to its installer, which would else download or compile it three times. */
function prebuiltSqlite() {
  const folder = join(ROOT, 'node_modules/better-sqlite3');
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

const env = { ...process.env, NODE_ENV: undefined, ...prebuiltSqlite() };
const exec = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

function packed() {
  const name = exec(ROOT, 'npm', 'pack', '--silent', '--pack-destination', scratch).trim();
  return join(scratch, name);
}

/** A repository of the working tree as it stands, with nothing built. */
function gitUrl() {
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

test.each([
  ['npm pack', packed],
  ['a git URL', gitUrl],
])(
  'installed from %s, the command runs the sandbox and builds a site',
  { timeout: 1_200_000 },
  async (name, source) => {
    const cwd = join(scratch, name);
    mkdirSync(cwd);
    writeFileSync(join(cwd, 'package.json'), '{}');
    exec(cwd, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', source());
    const installed = { cwd, command: join(cwd, 'node_modules/.bin/telco-webview') };

    const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
    expect(mustRun(['--version'], installed)).toBe(`${version}\n`);
    expect(mustRun(['--help'], installed)).toContain('import KIND FILE');
    writeFileSync(join(cwd, 'settings.json'), '{"names": {"operator": "other"}}');
    mustRun(['build', '--config', 'settings.json', '--out', 'site'], installed);
    expect(existsSync(join(cwd, 'site/other/safe-go-buy/home/index.html'))).toBe(true);

    const server = await launch([], installed);
    onTestFinished(() => server.stop());
    const landing = await fetch(server.origin);
    expect([landing.status, landing.url]).toEqual([200, `${server.origin}/simulator/`]);
    const token = await fetch(`${server.origin}/sandbox/token`, {
      method: 'POST',
      body: '{"persona":"active"}',
    });
    expect(await token.json()).toHaveProperty('token');
  },
);
