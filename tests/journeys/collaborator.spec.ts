import { readFile, writeFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { withOrientation } from '../support/jpeg';
import { expect, test } from './support/fixtures';
import { button, dialog, press, tap } from './support/steps';

/** A picture that is red on its left half and blue on its right. */
async function picture(page: Page, width: number, height: number, mimeType = 'image/jpeg') {
  const url = await page.evaluate(
    ({ width, height, mimeType }) => {
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      const context = canvas.getContext('2d');
      ['red', 'blue'].forEach((colour, half) => {
        context.fillStyle = colour;
        context.fillRect((half * width) / 2, 0, width / 2, height);
      });
      return canvas.toDataURL(mimeType);
    },
    { width, height, mimeType },
  );
  return { name: 'anh', mimeType, buffer: Buffer.from(url.split(',')[1], 'base64') };
}

/** The size of a picture, and the colours of its top right and bottom left corners. */
const coloursOf = (picture: Locator) =>
  picture.evaluate(async (image: HTMLImageElement) => {
    await image.decode();
    const context = document.createElement('canvas').getContext('2d');
    context.drawImage(image, 0, 0, 10, 10);
    const colour = (x, y) => (context.getImageData(x, y, 1, 1).data[0] > 128 ? 'red' : 'blue');
    return [image.naturalWidth, image.naturalHeight, colour(8, 1), colour(1, 8)];
  });

const shownPhoto = (page: Page) => coloursOf(page.getByAltText('Ảnh đã tải lên'));

test('a report is downloaded after a confirmation, and the page stays', async ({ openApp, page }) => {
  const app = await openApp({ persona: 'collaborator', path: '/ctv' });
  await expect(page.getByText('Hoa hồng tháng này')).toBeVisible();
  await tap(page, 'Báo cáo');
  const report = button(page, /^Hoa hồng tháng/).first();
  await press(report);
  await expect(dialog(page)).toContainText('Xác nhận lưu file?');
  await tap(page, 'Huỷ');
  expect(app.api.calls('get_report_token')).toEqual([]);

  await press(report);
  const [download] = await Promise.all([page.waitForEvent('download'), tap(page, 'Xác nhận')]);
  expect(download.url()).toMatch(/\/api\/ctv\/reports\/hoa-hong-\d{4}-\d\d\.xlsx\?token=/);
  const sheet = strFromU8(unzipSync(await readFile(await download.path()))['xl/worksheets/sheet1.xml']);
  expect(sheet).toContain(app.customer.fullname);
  await expect(report).toBeEnabled();
});

test('photos are uploaded upright, shrunk but never enlarged, and survive a lost answer', async ({
  openApp,
  page,
}) => {
  const app = await openApp({ persona: 'collaborator', path: '/ctv?tab=photos' });
  const sideways = await picture(page, 2400, 1200);
  sideways.buffer = withOrientation(sideways.buffer, 6);
  await page.getByLabel('Chọn ảnh').setInputFiles([await picture(page, 300, 200, 'image/png'), sideways]);
  await tap(page, 'Chứng từ');
  await tap(page, 'Báo cáo');
  await tap(page, 'Hình ảnh');

  await page.evaluate(`{ const send = XMLHttpRequest.prototype.send;
    XMLHttpRequest.prototype.send = function (form) {
      window.sentForm = [...form].map(([key, value]) => [key, value.name ? value.name + ' ' + value.type : value]);
      send.call(this, form);
    }; 0 }`);
  await app.api.intercept(
    'upload',
    async (route) => {
      await expect(page.getByRole('progressbar')).toBeVisible();
      await route.fetch();
      await route.abort();
    },
    1,
  );
  await tap(page, 'Tải lên 2 ảnh');
  await tap(page, 'Thử lại');
  const stored = button(page, /^Chứng từ.*KB/);
  await expect(page.locator('.toast')).toHaveText('Đã tải lên 2 ảnh');
  await expect(stored).toHaveCount(2);
  expect(await coloursOf(stored.first().locator('img'))).toEqual([96, 96, 'red', 'blue']);
  expect(await coloursOf(stored.last().locator('img'))).toEqual([96, 96, 'blue', 'red']);
  expect(await page.evaluate('sentForm')).toEqual([
    ['folder', 'document'],
    ['number_of_file', '2'],
    ['email', expect.stringContaining('@')],
    ['file_1', 'image.jpg image/jpeg'],
    ['thumbnail_1', 'image.jpg image/jpeg'],
    ['file_2', 'image.jpg image/jpeg'],
    ['thumbnail_2', 'image.jpg image/jpeg'],
  ]);

  await press(stored.first());
  expect(await shownPhoto(page)).toEqual([960, 1920, 'red', 'blue']);
  await tap(page, 'Đóng');
  await press(stored.last());
  expect(await shownPhoto(page)).toEqual([300, 200, 'blue', 'red']);
  await tap(page, 'Xóa ảnh');
  await tap(page, 'Xóa');
  await expect(stored).toHaveCount(1);
});

test('a wrong type, size or count is named, and the good photos stay', async ({ openApp, page }) => {
  await openApp({ persona: 'collaborator', path: '/ctv?tab=photos' });
  const contents = { 'gia.jpg': 'not a photo', 'lon.jpg': Buffer.alloc(20 * 2 ** 20 + 1) };
  const { buffer } = await picture(page, 40, 30);
  for (let number = 1; number <= 6; number++) contents[`${number}.jpg`] = buffer;
  const pathOf = (name: string) => test.info().outputPath(name);
  for (const [name, content] of Object.entries(contents)) await writeFile(pathOf(name), content);
  await page.getByLabel('Chọn ảnh').setInputFiles(Object.keys(contents).map(pathOf));
  await expect(page.getByRole('alert')).toHaveText([
    /gia\.jpg bị lỗi hoặc không phải là ảnh/,
    /lon\.jpg lớn hơn 20 MB/,
    /tối đa 5 ảnh/,
  ]);
  await tap(page, 'Bỏ ảnh 2');
  await expect(button(page, 'Tải lên 4 ảnh')).toBeEnabled();
  await expect(page.getByText('chưa tải lên ảnh nào')).toBeVisible();
});

test('an API that lists no `photo_thumbnail` is sent none, and its rows differ by number', async ({
  openApp,
  page,
}) => {
  const app = await openApp({ persona: 'collaborator', path: null });
  await app.api.rewrite('get_info', ({ detail }) => delete detail.capabilities);
  await app.goto('/ctv?tab=photos');
  await page.getByLabel('Chọn ảnh').setInputFiles([await picture(page, 40, 30), await picture(page, 30, 40)]);
  await tap(page, 'Tải lên 2 ảnh');
  const stored = button(page, /^Điểm bán.*KB/);
  await expect(stored).toHaveCount(2);
  expect([new Set(await stored.allInnerTexts()).size, await stored.locator('img').count()]).toEqual([2, 0]);
});

test('three photos, two of them alike, are announced as they are listed', async ({ openApp, page }) => {
  await openApp({ persona: 'collaborator', path: '/ctv?tab=photos' });
  const [wide, tall] = [await picture(page, 40, 30), await picture(page, 30, 40)];
  await page.getByLabel('Chọn ảnh').setInputFiles([wide, tall, wide]);
  await tap(page, 'Tải lên 3 ảnh');
  await expect(page.getByText('Đã tải lên 2 ảnh. 1 ảnh trùng với ảnh đã có')).toBeVisible();
  await expect(button(page, /^Điểm bán.*KB/)).toHaveCount(2);
});
