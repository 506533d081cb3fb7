import { expect, type FrameLocator, type Page } from '@playwright/test';
import { pictureFile } from '../../screens/picture-file';
import { tap } from './steps';

interface Hands {
  back: () => Promise<unknown>;
  cancelPayment: () => Promise<unknown>;
  /** Taps the link, and sees what it does. Without these, the tester skips the check. */
  download?: () => Promise<unknown>;
  dial?: () => Promise<unknown>;
}

/** Walks /host-check from its start, as an app's developer would, and returns the last line. */
export async function walkHostCheck(scope: Page | FrameLocator, hands: Hands) {
  const reach = (check: string) => expect(scope.getByRole('heading', { name: `: ${check}` })).toBeVisible();
  async function confirm(check: string, attempt?: () => Promise<unknown>) {
    await reach(check);
    await attempt?.();
    await tap(scope, attempt ? 'Yes' : 'Skip');
  }
  await tap(scope, 'Start');
  await reach('Back');
  await hands.back();
  await confirm('Insets', () =>
    expect(scope.getByRole('button', { name: 'Copy the report' })).toBeInViewport({ ratio: 0.99 }),
  );
  await confirm('Keyboard', () => scope.getByLabel('Any text').fill('xin chào'));
  await confirm('Download', hands.download);
  await scope.locator('input[type=file]').setInputFiles(pictureFile());
  await confirm('Phone link', hands.dial);
  await tap(scope, 'Open a payment');
  await hands.cancelPayment();
  return scope.getByRole('heading', { name: /passed/ }).innerText();
}
