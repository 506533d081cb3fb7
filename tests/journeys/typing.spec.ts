// The DevTools protocol drives Chromium's own input method, so these are real composition events.
import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import * as form from './support/purchase-steps';
import { buyNow } from './support/shop-steps';
import { dialog, press, tap } from './support/steps';

/** Shows each stage of a word while it is composed, with every key reported as 229, as Android does. */
async function compose(page: Page, stages: string[]) {
  const ime = await page.context().newCDPSession(page);
  const key = () =>
    ime.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', windowsVirtualKeyCode: 229, key: 'Enter' });
  for (const text of stages) {
    await key();
    await ime.send('Input.imeSetComposition', {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
    expect(await page.locator(':focus').inputValue()).toMatch(new RegExp(`${text}$`));
  }
  await key();
  await ime.send('Input.insertText', { text: stages.at(-1)! });
}

test('a name composed in VNI and Telex is kept whole, and Enter submits once', async ({ openApp, page }) => {
  const app = await openApp({ path: '{buy}/vat' });
  await form.fillAddress(page);
  await press(form.nameField(page));
  await compose(page, ['N', 'Nguye', 'Nguye6', 'Nguye64', 'Nguye64n', 'Nguyễn']);
  await page.keyboard.type(' ');
  await compose(page, ['M', 'Ma', 'Maa', 'Mâu', 'Mâux', 'Mẫu'.normalize('NFD')]);
  await expect(form.nameField(page)).toHaveValue('Nguyễn Mẫu');
  await app.expectPath('{buy}/vat');

  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: /^Nguyễn Mẫu/ })).toBeVisible();
  // A second submit would go back once more.
  await app.expectPath('{buy}/package');
});

test('a composed word stays as typed, even where it is refused', async ({ openApp, page }) => {
  await openApp({ path: '{buy}/vat' });
  await press(form.nameField(page));
  await compose(page, ['Mau', 'Mau7', 'Mau77']);
  await expect(form.nameField(page)).toHaveValue('Mau77');

  await tap(page, /^Tỉnh \/ Thành:/);
  await press(page.getByRole('searchbox'));
  await compose(page, ['D', 'D9', 'Đo', 'Đo62ng', 'Đồng']);
  await page.keyboard.type(' nai');
  await expect(dialog(page).getByRole('radio')).toHaveText([/Đồng Nai/]);
});

test('the phone field drops a letter, keeps the caret, and never cuts a number valid', async ({
  openApp,
  page,
}) => {
  const app = await openApp({ path: '{buy}/package' });
  const phone = form.phoneField(page);
  await phone.fill('123');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.type('d9');
  await expect(phone).toHaveValue('1293');

  await phone.clear();
  await phone.pressSequentially('+84 0912.345.678');
  await expect(phone).toHaveValue('0912345678');

  await phone.fill('01646545327');
  await tap(page, 'Xác nhận');
  await expect(page.getByRole('alert')).toHaveText('Số điện thoại chưa đúng định dạng');
  await expect(phone).toBeFocused();
  expect(app.api.calls('create_sa_order')).toEqual([]);
});

test('an e-mail is never converted, and its caret stays', async ({ openApp, page }) => {
  const app = await openApp({ path: '{buy}/package' });
  const email = form.emailField(page);
  await email.fill('an@gmaíl.com');
  await tap(page, 'Xác nhận');
  await expect(page.getByRole('alert')).toContainText('không dùng được ký tự “í”');

  await email.fill('d@x.vn');
  await page.keyboard.press('Home');
  await page.keyboard.type('x#y');
  await expect(email).toHaveValue('x#yd@x.vn');
  await email.fill('');
  await page.keyboard.type('r&d@x.vn');
  await tap(page, 'Xác nhận');
  await expect.poll(() => app.api.data('create_sa_order')).toMatchObject([{ registration_mail: 'r&d@x.vn' }]);
});

/** Whether the element is what a finger would touch along its whole height: no bar lies over it. */
const isUncovered = (element: Element) => {
  const { left, top, bottom } = element.getBoundingClientRect();
  return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(left + 20, y)));
};

test('the lowest field and its error stay visible when the keyboard opens', async ({ openApp, page }) => {
  await openApp({ path: '{buy}/vat' });
  await tap(page, 'Xác nhận');
  await expect(form.nameField(page)).toBeFocused();
  await press(form.houseField(page));
  await page.setViewportSize({ width: 360, height: 320 });
  for (const part of [form.houseField(page), page.getByText('Vui lòng nhập số nhà')]) {
    await expect.poll(() => part.evaluate(isUncovered)).toBe(true);
  }
});

test("an error at the end of the address sheet stands clear of the sheet's button", async ({
  openApp,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await buyNow(await openApp({ persona: 'active', path: '/{shop}' }), 'tra-sua');
  await tap(page, /^Địa chỉ nhận hàng:/);
  await form.fillAddress(page);
  await form.houseField(page).fill('12?');
  await page.locator('.sheet-body').evaluate((body) => (body.scrollTop = 0));
  await tap(page, 'Lưu địa chỉ');
  await expect.poll(() => dialog(page).getByRole('alert').evaluate(isUncovered)).toBe(true);
});

test('under a keyboard that covers the page without resizing it, the last result can be reached', async ({
  openApp,
  page,
}) => {
  await openApp({ path: '{buy}/vat' });
  await tap(page, /^Tỉnh \/ Thành:/);
  await page.getByRole('searchbox').fill('quang');
  await expect(dialog(page).getByRole('radio').first()).toContainText('Quảng');
  await page.evaluate(() => {
    Object.defineProperty(visualViewport, 'height', { value: 320 });
    visualViewport.dispatchEvent(new Event('resize'));
  });
  // The code that fits the sheet is fetched at the first focus.
  await expect(async () => {
    await page.locator('.sheet-body').evaluate((body) => (body.scrollTop = body.scrollHeight));
    const last = await dialog(page).getByRole('radio').last().boundingBox();
    expect(last.y + last.height).toBeLessThanOrEqual(320);
  }).toPass({ timeout: 15_000 });
  await expect(page.getByRole('searchbox')).toBeInViewport();
});
