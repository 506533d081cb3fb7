// The built command as an operator runs it. Nothing is inherited, so a developer's DATABASE_URL is never touched.
import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const COMMAND = join(ROOT, 'tools/telco-webview.mjs');

export const scratchFolder = () => mkdtempSync(join(tmpdir(), 'telco-webview-'));

export const run = (args, { env = {}, cwd = tmpdir(), command = COMMAND, input = '' } = {}) =>
  spawnSync(process.execPath, [command, ...args], { cwd, env, input, encoding: 'utf8', timeout: 100_000 });

export function mustRun(args, options) {
  const { status, stdout, stderr } = run(args, options);
  if (status !== 0) throw new Error(`telco-webview ${args.join(' ')}: ${stderr}`);
  return stdout;
}

/** Leaves the caller free meanwhile, and rejects where the command fails. */
export const runAlongside = (args, { env = {} } = {}) =>
  promisify(execFile)(process.execPath, [COMMAND, ...args], { cwd: tmpdir(), env });

export async function launch(args, { env = {}, cwd = tmpdir(), command = COMMAND } = {}) {
  const child = spawn(process.execPath, [command, ...args], { cwd, env: { PORT: '0', ...env } });
  const kill = () => child.kill();
  process.once('exit', kill);
  const exited = once(child, 'close').finally(() => process.off('exit', kill));
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => (output = output.slice(-20_000) + chunk));
  }
  const origin = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', function look() {
      const address = /http:\/\/127\.0\.0\.1:\d+(?=\D)/.exec(output);
      if (!address) return;
      child.stdout.off('data', look);
      resolve(address[0]);
    });
    void exited.then(() => reject(new Error(`The server did not start:\n${output}`)));
  });
  return {
    origin,
    /** Production's console is at another origin. */
    staffOrigin: /"staff":"([^"]+)"/.exec(output)?.[1] ?? origin,
    pid: child.pid,
    output: () => output,
    /** Resolves to the exit code. */
    async stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}
