import { watchApi } from './support/api';
import { expect, test } from './support/fixtures';
import { press, tap } from './support/steps';

test('the guide covers four platforms, questions and the hotline, without the app', async ({ page }) => {
  await page.goto('/user-guide');
  const steps = { Mac: 'Cài đặt hệ thống', iOS: 'App Store', Android: 'Google Play', Windows: 'Windows hỏi' };
  for (const [platform, words] of Object.entries(steps)) {
    await tap(page, platform);
    await expect(page.getByRole('list').first()).toContainText(words);
  }
  await expect(page.getByText('60 ngày')).toBeHidden();
  await press(page.getByText('khi gói hết hạn'));
  await expect(page.getByText('60 ngày')).toBeVisible();
  await expect(page.getByRole('link', { name: '1900 0000' })).toHaveAttribute('href', 'tel:19000000');
});

test('both health pages are empty, and need neither the app nor the API', async ({ page }) => {
  const api = watchApi(page);
  for (const path of ['/health', '/telco/health']) {
    expect((await page.goto(path))!.status()).toBe(200);
    await expect(page.getByRole('heading')).toHaveText('Telco');
    await expect(page.locator('main > *')).toHaveCount(0);
  }
  expect(api.calls()).toEqual([]);
});
