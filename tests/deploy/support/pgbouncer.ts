import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '../../../tools/postgres.mjs';
import { scratchFolder } from './command';

/** The real PgBouncer on loopback, in transaction mode, with so few connections that its clients must share them. */
export async function startPgBouncer(databaseUrl) {
  const [folder, port, url] = [scratchFolder(), await freePort(), new URL(databaseUrl)];
  chmodSync(folder, 0o755);
  writeFileSync(
    join(folder, 'pgbouncer.ini'),
    `[databases]
* = host=127.0.0.1 port=${url.port} user=postgres
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 3
server_round_robin = 1
`,
  );
  // It refuses to run as root.
  const user = process.getuid() === 0 ? ['-u', 'postgres'] : [];
  const child = spawn('pgbouncer', [...user, join(folder, 'pgbouncer.ini')], {
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
  });
  const exited = once(child, 'close');
  let log = '';
  await new Promise((resolve, reject) => {
    child.stderr.on(
      'data',
      (chunk) => (log = log.slice(-2000) + chunk).includes('process up') && resolve(log),
    );
    exited.then(() => reject(new Error(log)), reject);
  });
  url.port = String(port);
  return {
    url: url.href,
    async stop() {
      child.kill('SIGTERM');
      await exited;
      rmSync(folder, { recursive: true });
    },
  };
}
