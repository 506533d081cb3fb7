import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { SCREEN } from '../../../tools/engines/catalogue.mjs';

/** Xvfb's screen is an XWD file: a big-endian header, a colour table, then rows of blue, green, red and padding. */
function toPng(xwd: Buffer) {
  const start = xwd.readUInt32BE(0) + xwd.readUInt32BE(76) * 12;
  const image = new PNG(SCREEN);
  for (let at = 0; at < image.data.length; at += 4)
    image.data.writeUInt32BE(((xwd.readUInt32LE(start + at) << 8) | 0xff) >>> 0, at);
  return PNG.sync.write(image, { filterType: 2, deflateLevel: 3 });
}

/** The first group of `pattern` in what the process says. Rejects with all that it said if it ends first. */
export function announced(child: ChildProcess, pattern: RegExp) {
  return new Promise<string>((resolve, reject) => {
    let output = '';
    const read = (chunk: Buffer) => {
      output = output.slice(-4000) + chunk.toString();
      const found = pattern.exec(output);
      if (found) resolve(found[1]);
    };
    child.stdout!.on('data', read);
    child.stderr!.on('data', read);
    const fail = (what: string) => reject(new Error(`${child.spawnfile} ${what}. It said:\n${output}`));
    child.on('error', reject).on('exit', (code, signal) => fail(`ended with ${code ?? signal}`));
    setTimeout(fail, 45_000, `never said ${pattern}`).unref();
  });
}

/** A screen of its own for one engine. The old engines' own screenshots hang, so they are read from here. */
export async function startDisplay() {
  const home = await mkdtemp(join(tmpdir(), 'telco-webview-engine-'));
  const children: ChildProcess[] = [];
  process.once('exit', () => children.forEach((child) => child.kill()));
  function run(command: string, args: string[], env = {}) {
    const child = spawn(command, args, {
      env: { PATH: process.env.PATH, HOME: home, LANG: 'C.UTF-8', ...env },
    });
    children.unshift(child);
    return child;
  }
  const screen = ['-screen', '0', `${SCREEN.width}x${SCREEN.height}x24`, '-dpi', '96', '-fbdir', home];
  const xvfb = run('Xvfb', ['-displayfd', '1', '-noreset', '-nocursor', '-nolisten', 'tcp', ...screen]);
  const number = await announced(xvfb, /^(\d+)\n/m);
  return {
    run: (command: string, args: string[], env: object) =>
      run(command, args, { DISPLAY: `:${number}`, XDG_RUNTIME_DIR: home, ...env }),
    screenshot: async () => toPng(await readFile(join(home, 'Xvfb_screen0'))),
    async close() {
      for (const child of children) if (child.kill()) await once(child, 'exit');
      await rm(home, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}
