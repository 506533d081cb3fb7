// A throwaway PostgreSQL on loopback, for the deployment tests and the benchmark.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import pg from 'pg';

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

/** Only a benchmark needs it `durable`: tests stop PostgreSQL, but never the machine under it. */
export async function startPostgres({ durable = false } = {}) {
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
  const options = `-h 127.0.0.1 -p ${port} -k ${folder} -c max_wal_size=8GB -c fsync=${durable}`;
  const start = () => run('pg_ctl', 'start', '-l', 'log', '-o', options);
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
  /** @param {string} name */
  const urlOf = (name) => `postgres://postgres@127.0.0.1:${port}/${name}`;
  /** @param {string} text */
  async function query(text) {
    const client = new pg.Client(urlOf('postgres'));
    await client.connect();
    return (await client.query(text).finally(() => client.end())).rows;
  }
  /** @param {string} name */
  const createDatabase = (name) => query(`create database ${name}`).then(() => urlOf(name));
  /** Restarts with a self-signed certificate, and gives its file. */
  async function useTls() {
    const request =
      'req -x509 -nodes -newkey rsa:2048 -subj /CN=localhost -keyout server.key -out server.crt';
    const names = ['-addext', 'subjectAltName=IP:127.0.0.1,DNS:localhost'];
    execFileSync('openssl', [...request.split(' '), ...names], {
      ...user,
      cwd: join(folder, 'data'),
      stdio: 'pipe',
    });
    await query('alter system set ssl = on');
    crash();
    start();
    return join(folder, 'data/server.crt');
  }
  return { url: urlOf('postgres'), query, createDatabase, useTls, start, crash, remove };
}
