// A throwaway PostgreSQL on loopback, for the deployment tests and the benchmark.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';

const DEBIAN = '/usr/lib/postgresql';

/** The folder of PostgreSQL's server programs, which Debian keeps off the PATH. */
export function findPostgres() {
  const debian = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : [];
  const folders = [...debian.reverse(), ...(process.env.PATH ?? '').split(delimiter)];
  return folders.find((folder) => existsSync(join(folder, 'initdb')));
}

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  await once(server.close(), 'close');
  return port;
}

/** PostgreSQL refuses to run as root. */
function owner() {
  if (process.getuid?.() !== 0) return undefined;
  /** @param {string} flag */
  const id = (flag) => Number(execFileSync('id', [flag, 'postgres'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

export async function startPostgres() {
  const programs = findPostgres();
  if (!programs) throw new Error('PostgreSQL is not installed. On Debian: apt-get install postgresql');
  const folder = mkdtempSync(join(tmpdir(), 'telco-webview-postgres-'));
  const user = owner();
  if (user) chownSync(folder, user.uid, user.gid);
  /** @type {(program: string, ...args: string[]) => void} */
  const run = (program, ...args) =>
    void execFileSync(join(programs, program), ['-D', 'data', ...args], {
      ...user,
      cwd: folder,
      stdio: 'pipe',
    });
  const port = await freePort();
  const start = () => run('pg_ctl', 'start', '-l', 'log', '-o', `-h 127.0.0.1 -p ${port} -k ${folder}`);
  /** Without a clean shutdown, as in a crash. */
  const crash = () => run('pg_ctl', 'stop', '-m', 'immediate');
  const remove = () => {
    process.off('exit', remove);
    if (existsSync(join(folder, 'data/postmaster.pid'))) crash();
    rmSync(folder, { recursive: true, force: true });
  };
  process.once('exit', remove);
  run('initdb', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync');
  start();
  return { url: `postgres://postgres@127.0.0.1:${port}/postgres`, start, crash, remove };
}
