import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './support/fixtures';
import * as form from './support/purchase-steps';
import { button, tap } from './support/steps';

const LOGO = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 130 40"><circle cx="20" cy="20" r="18" fill="#f37021"/>
<text x="46" y="30" font-size="28" font-family="sans-serif" font-weight="700">Mẫu</text></svg>`;
const SETTINGS = {
  brand: { provider: 'Mẫu', product: 'Guard Go', color: '#f37021', logo: 'logo.svg' },
  home: { tagline: 'Lá chắn cho cả nhà', benefits: ['Bảo vệ 10 thiết bị', 'Hỗ trợ suốt ngày đêm'] },
};

test('a light colour, a logo and home’s texts come from the settings, and all stays readable', async ({
  openApp,
  ownServer,
  page,
}, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  writeFileSync(join(outputDir, 'logo.svg'), LOGO);
  writeFileSync(join(outputDir, 'settings.json'), JSON.stringify(SETTINGS));
  const server = await ownServer({ CONFIG_FILE: join(outputDir, 'settings.json') });

  async function expectBranded() {
    await expect(page.locator('header')).toHaveCSS('background-color', 'rgb(243, 112, 33)');
    const { violations } = await new AxeBuilder({ page }).withRules(['color-contrast']).analyze();
    expect(violations).toEqual([]);
  }
  const expectLogo = () =>
    expect(page.getByRole('img', { name: 'Mẫu' })).not.toHaveJSProperty('naturalWidth', 0);

  const app = await openApp({ server });
  await expect(page.getByText('Hỗ trợ suốt ngày đêm')).toBeVisible();
  await expectLogo();
  await expectBranded();
  await tap(page, 'Đăng ký ngay');
  await form.fillForm(page);
  await expectBranded();
  await app.goto('/commission');
  await expect(page.getByText('Số dư hoa hồng')).toBeVisible();
  await expectBranded();
  await page.goto(new URL(await server.sandbox.link('slip'), server.origin).href);
  await expect(button(page, 'In phiếu')).toBeVisible();
  await expectLogo();
  await expectBranded();
});
