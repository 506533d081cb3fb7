// Phones keep the pages of the last release for a while, and an operator may upgrade the server first.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from '../journeys/support/fixtures';
import { dialog, tap } from '../journeys/support/steps';

const RELEASED = '077059e';

/** Built once from the repository's history, with today's dependencies. */
function releasedSite() {
  const cwd = resolve('.cache', `released-${RELEASED}`);
  const site = join(cwd, 'build/site');
  if (existsSync(join(site, 'nginx.conf'))) return site;
  rmSync(cwd, { recursive: true, force: true });
  mkdirSync(cwd, { recursive: true });
  execSync('tar -x', { cwd, input: execSync(`git archive ${RELEASED}`, { maxBuffer: 1e8 }) });
  symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'));
  execSync('node tools/build.mjs --compile-only', { cwd });
  return site;
}

for (const version of ['7.2.0', '9.1.0']) {
  test(`the released pages complete a purchase on this server, in app ${version}`, async ({
    openApp,
    ownServer,
    page,
  }) => {
    test.setTimeout(240_000);
    const app = await openApp({ version, server: await ownServer({ SITE_DIR: releasedSite() }) });
    await expect(page.locator('html[data-build]')).toHaveCount(0);
    await tap(page, 'Đăng ký ngay');
    await tap(page, 'Xác nhận');
    expect(await app.pay()).toMatchObject({ total: 150_000 });
    await expect(dialog(page, 'Đơn hàng hoàn tất!')).toContainText('150.000đ');
    await tap(page, 'Theo dõi đơn hàng');
    await expect(page.locator('main section')).toHaveText([/Thành công/]);
    await app.goto('{buy}/info-detail');
    await expect(page.getByText('Safe Go 5 thiết bị')).toBeVisible();
  });
}
