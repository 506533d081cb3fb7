// The example of an operator's own area, built by the packed package.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { ENDINGS } from '../../simulator/host/payment';
import { sandboxClient } from '../../simulator/host/sandbox-client';
import { freePort } from '../../tools/postgres.mjs';
import { launch, mustRun, ROOT } from '../deploy/support/command';
import { createApp } from './support/app';
import { expect, test } from './support/fixtures';

const HOME = 'telco/safe-go-buy/home/index.html';

let cwd, server, api;

test.skip(
  ({ engine }) => engine.name !== 'chromium-56',
  'It compiles a site, so it runs on the floor alone.',
);

test.beforeAll(async () => {
  test.setTimeout(300_000);
  // Inside the checkout, whose node_modules then serves as the operator's.
  cwd = mkdtempSync(join(ROOT, '.cache/bills-'));
  const installed = join(cwd, 'node_modules/telco-webview');
  mkdirSync(installed, { recursive: true });
  const pack = ['pack', '--ignore-scripts', '--silent', '--pack-destination', cwd];
  const archive = execFileSync('npm', pack, { cwd: ROOT, encoding: 'utf8' }).trim();
  execFileSync('tar', ['-xzf', archive, '-C', installed, '--strip-components=1'], { cwd });
  cpSync(join(installed, 'examples/bills'), cwd, { recursive: true });

  const options = { cwd, command: join(installed, 'tools/telco-webview.mjs') };
  mustRun(['build', '--sandbox'], options);
  const BILLS_PORT = String(await freePort());
  server = await launch(
    ['serve', '--sandbox', '--site', 'dist', '--api', `http://127.0.0.1:${BILLS_PORT}`],
    options,
  );
  api = await launch([], { cwd, command: 'api.mjs', env: { BILLS_PORT, SANDBOX_URL: server.origin } });
});

test.afterAll(async () => {
  await Promise.all([server?.stop(), api?.stop()]);
  if (cwd) rmSync(cwd, { recursive: true });
});

test('a bill is paid once, although the page reloads in the middle', async ({ view }) => {
  const sandbox = sandboxClient(server.origin);
  const app = await createApp(
    view,
    { ...server, sandbox, settings: await sandbox.settings() },
    { persona: 'active' },
  );
  await app.goto('/bills');
  await app.see('235.000đ');
  await app.inspect('bills-1-list');
  await app.tap('Thanh toán 220.000đ');
  await expect.poll(() => app.host.phone.screen.value?.kind, { timeout: 20_000 }).toBe('payment');
  const { bill, finish } = app.host.phone.screen.value;
  expect(bill.total).toBe(220_000);

  await app.goto('/bills');
  await app.see('không thanh toán lại');
  await app.inspect('bills-2-reloaded', { loading: true });
  await finish(ENDINGS.payAndLeave);
  await app.see('Chúng tôi đã nhận 220.000đ');
  await app.inspect('bills-3-paid');
  await app.tap('Đóng');
  await app.see('Thanh toán 235.000đ');

  const sent = app.host.log.value.filter(({ from, name }) => from === 'page' && name.startsWith('payment'));
  expect(sent.map(({ name }) => name)).toEqual(['paymentNewBill']);
  expect(app.relay.paths.filter((path) => path.endsWith('/bills/order'))).toHaveLength(1);
  expect(app.faults()).toEqual([]);
  await app.close();
});

test('the area has its own page and offline copy, and home gains no more than its address', () => {
  const read = (file) => readFileSync(join(cwd, 'dist', file), 'utf8');
  const ours = readFileSync(join(ROOT, 'build/site', HOME));
  expect(read('bills/index.html')).toMatch(/<html[^>]* data-sign-in.*Cước Internet/s);
  expect(read('sw.js')).toContain('/bills/index.html');
  expect(read(HOME)).not.toMatch(/Cước Internet|api\/bills|paymentNewBill/);
  expect(gzipSync(read(HOME)).length - gzipSync(ours).length).toBeLessThan(100);
});
