import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { launch, mustRun, ROOT, scratchFolder } from './support/command';
import { gitUrl, install, packed } from './support/install';

const scratch = scratchFolder();
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

test.each([
  ['npm pack', packed],
  ['a git URL', gitUrl],
])(
  'installed from %s, the command runs the sandbox and builds a site',
  { timeout: 1_200_000 },
  async (name, source) => {
    const installed = install(source(scratch), join(scratch, name));
    const { cwd } = installed;

    const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
    expect(mustRun(['--version'], installed)).toBe(`${version}\n`);
    expect(mustRun(['--help'], installed)).toContain('import KIND FILE');
    writeFileSync(join(cwd, 'settings.json'), '{"names": {"operator": "other"}}');
    mustRun(['build', '--config', 'settings.json', '--out', 'site'], installed);
    expect(existsSync(join(cwd, 'site/other/safe-go-buy/home/index.html'))).toBe(true);
    expect(existsSync(join(cwd, 'node_modules/telco-webview/hosts/android/Bridge.kt'))).toBe(true);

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
