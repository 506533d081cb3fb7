import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { launch, run } from './command';

const env = { ...process.env, NODE_ENV: undefined, VITEST: undefined, npm_config_prefer_offline: 'true' };
const npm = (cwd, ...args) => execFileSync('npm', args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

function edit(file, from, to) {
  expect(readFileSync(file, 'utf8')).toContain(from);
  writeFileSync(file, readFileSync(file, 'utf8').replace(from, to));
}

/** What docs/areas.md has an operator do, in a folder that has the package and no compiler. */
export async function writeOwnArea(installed, page) {
  const { cwd } = installed;
  const screens = join(cwd, 'areas/gifts/screens.tsx');
  writeFileSync(join(cwd, 'settings.json'), '{"areas": ["purchase"]}');
  npm(cwd, 'exec', '--no', '--', 'telco-webview', 'new', 'area', 'gifts');

  const dev = await launch(['dev', '--config', 'settings.json'], {
    ...installed,
    env: { DATA_DIR: 'dev-data' },
  });
  onTestFinished(() => dev.stop());
  await page.goto(/http\S+/.exec(dev.output())[0]);
  const phone = page.frameLocator('iframe');
  await phone.getByText('Thông tin của Quý khách').waitFor({ timeout: 90_000 });
  edit(screens, 'Xin chào', 'Quà tặng');
  await phone.getByRole('heading', { name: 'Quà tặng' }).waitFor();
  expect((await fetch(`${dev.origin}/@fs${join(cwd, 'settings.json')}`)).status).toBe(403);
  await page.goto('about:blank');
  expect(await dev.stop()).toBe(0);

  npm(cwd, 'run', 'build');
  expect(readFileSync(join(cwd, 'dist/gifts/index.html'), 'utf8')).toContain('Quà tặng');
}

/** After `writeOwnArea`: the tests that come with an area pass, and the build holds it to its budget. */
export function testOwnAreas(installed) {
  const { cwd } = installed;
  cpSync(join(cwd, 'node_modules/telco-webview/examples/bills/areas'), join(cwd, 'areas'), {
    recursive: true,
  });
  edit(join(cwd, 'settings.json'), '"gifts"', '"gifts", "bills"');
  expect(npm(cwd, 'test')).toMatch(/Tests.*3 passed/);

  edit(join(cwd, 'areas/gifts/routes.json'), '"signIn"', '"budget": 1, "signIn"');
  expect(run(['build', '--config', 'settings.json'], installed)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/areas\/gifts is \d\.\d kB gzipped, and its budget is 1 kB\. Load/),
  });
}
