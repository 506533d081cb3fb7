import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { sandboxClient } from '../../../simulator/host/sandbox-client';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

async function launch(env: Record<string, string>) {
  const child = spawn(process.execPath, ['tools/telco-webview.mjs', 'serve', '--sandbox'], {
    cwd: ROOT,
    // Nothing else is inherited, so that a developer's DATABASE_URL is never written to.
    env: { PATH: process.env.PATH, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const exited = once(child, 'exit');
  const origin = await new Promise<string>((resolve, reject) => {
    let output = '';
    const read = (chunk: Buffer) => {
      output = output.slice(-4000) + chunk.toString();
      const address = /http:\/\/127\.0\.0\.1:\d+(?=\D)/.exec(output);
      if (address) resolve(address[0]);
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    void exited.then(() =>
      reject(new Error(`The server did not start. Run "npm run build" first.\n${output}`)),
    );
  });
  const stop = async () => {
    child.kill();
    await exited;
  };
  return { origin, stop };
}

export type Server = Awaited<ReturnType<typeof startServer>>;

/** The built server and site, on a port and in a data folder of their own. */
export async function startServer(env: Record<string, string> = {}) {
  const dataDir = await mkdtemp(join(tmpdir(), 'telco-webview-'));
  let running = await launch({ DATA_DIR: dataDir, PORT: '0', ...env });
  const { origin } = running;
  const sandbox = sandboxClient(origin);
  return {
    origin,
    dataDir,
    sandbox,
    settings: await sandbox.settings(),
    async restart() {
      await running.stop();
      running = await launch({ DATA_DIR: dataDir, ...env, PORT: new URL(origin).port });
    },
    async stop() {
      await running.stop();
      await rm(dataDir, { recursive: true, force: true });
    },
  };
}
