import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { ensureChromium, launchOptions } from '../../tools/browser.mjs';
import { freePort } from '../../tools/postgres.mjs';
import { PAYMENTS } from '../server/gateway-steps';
import { standalone } from '../server/orders';
import { launch, mustRun, ROOT, scratchFolder } from './support/command';
import { gitUrl, install, packed } from './support/install';
import { testOwnAreas, writeOwnArea } from './support/own-area';
import { gatewaysAt, importPriceList, phoneOf, SECRETS, signIn } from './support/operator';

const scratch = scratchFolder();
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** In production, with the sandbox at `bank` as its gateway. That sends no notice here, so the server must ask it. */
async function sellAndShow(installed, bank, page) {
  const PORT = String(await freePort());
  const address = { PORT, STAFF_PORT: '0', PUBLIC_URL: `http://127.0.0.1:${PORT}` };
  const env = { ...SECRETS, ...gatewaysAt(bank), ...address, DATA_DIR: join(installed.cwd, 'production') };
  importPriceList(installed.cwd, env, installed.command);
  mustRun(['staff', 'add', 'mau', '--role', 'support'], { ...installed, env, input: 'a sample password' });
  const { origin, staffOrigin, stop } = await launch(['serve'], { ...installed, env });
  onTestFinished(() => stop());
  const { call, headers } = await signIn(origin, 1);
  const { order_id } = (await call(origin, 'create_sa_order', standalone(phoneOf(1)))).detail;
  const body = JSON.stringify({ order_id, gateway: 'vnpay' });
  const { detail } = await (
    await fetch(`${origin}${PAYMENTS}/start`, { method: 'POST', body, headers })
  ).json();

  await page.goto(detail.pay_url);
  await page.getByRole('button', { name: 'Thanh toán' }).click();
  const status = async () => (await call(origin, 'get_order_code', { order_id_payment: order_id })).detail;
  await expect.poll(status, { timeout: 60_000 }).toMatchObject({ payment_status: 'SUCCESS' });

  await page.goto(`${staffOrigin}/staff/`);
  await page.getByLabel('Tên đăng nhập').fill('mau');
  await page.getByLabel('Mật khẩu').fill('a sample password');
  await page.keyboard.press('Enter');
  const row = page.getByRole('row', { name: (await status()).orderCode });
  expect(await row.innerText()).toMatch(/Đã thanh toán.*123\.000đ/s);
}

test.each([
  ['npm pack', packed],
  ['a git URL', gitUrl],
])(
  'installed from %s, the command builds a site, sells through a gateway into the console, and takes an own area',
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
    expect(existsSync(join(cwd, 'node_modules/telco-webview/CHANGELOG.md'))).toBe(true);

    const server = await launch(['serve', '--sandbox'], installed);
    onTestFinished(() => server.stop());
    const landing = await fetch(server.origin);
    expect([landing.status, landing.url]).toEqual([200, `${server.origin}/simulator/`]);
    const token = await fetch(`${server.origin}/sandbox/token`, {
      method: 'POST',
      body: '{"persona":"active"}',
    });
    expect(await token.json()).toHaveProperty('token');
    ensureChromium();
    const browser = await chromium.launch(launchOptions());
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await sellAndShow(installed, server.origin, page);

    expect(existsSync(join(cwd, 'node_modules/vite'))).toBe(false);
    await writeOwnArea(installed, page);
    if (source === packed) testOwnAreas(installed);
  },
);
