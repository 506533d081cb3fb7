import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';

const NGINX = existsSync('/usr/sbin/nginx') ? '/usr/sbin/nginx' : 'nginx';

/** The block of docs/own-api.md, less TLS. */
const siteBlock = (folder, port) =>
  `server { listen 127.0.0.1:${port}; root ${folder}/site; include ${folder}/site/nginx.conf; }`;

/** Runs `servers`, of which one listens on `port`. Resolves to a function that stops nginx. */
export async function startNginx(folder, port, servers = siteBlock(folder, port)) {
  // Started by root, nginx reads as nobody.
  chmodSync(folder, 0o755);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (name) => `${name}_temp_path ${name};`,
  );
  writeFileSync(
    join(folder, 'main.conf'),
    `daemon off; pid nginx.pid; events {}
    http {
      include /etc/nginx/mime.types; access_log off; ${temporary.join(' ')}
      ${servers}
    }`,
  );
  const child = spawn(NGINX, ['-p', folder, '-c', 'main.conf', '-e', 'stderr'], { stdio: 'inherit' });
  const exited = once(child, 'exit');
  await expect(() => fetch(`http://127.0.0.1:${port}/manifest.json`)).toPass({ timeout: 15_000 });
  return async () => {
    child.kill();
    await exited;
  };
}
