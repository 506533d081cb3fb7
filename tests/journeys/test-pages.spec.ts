import { PNG } from 'pngjs';
import { launchOptions } from '../../tools/browser.mjs';
import { expect, test } from './support/fixtures';
import { dialog, tap } from './support/steps';

const launch = launchOptions();
const FAKE_CAMERA = ['--use-fake-device-for-media-stream', '--use-fake-ui-for-media-stream'];
test.use({ launchOptions: { ...launch, args: [...launch.args, ...FAKE_CAMERA] } });

const PICTURE = {
  name: 'a.png',
  mimeType: 'image/png',
  buffer: PNG.sync.write(new PNG({ width: 8, height: 6 })),
};
const TEXT = { name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from('chữ') };

test('the camera page takes a 640 by 480 frame or a file, and lets the camera go', async ({ page }) => {
  await page.goto('/user-guide');
  await page.evaluate(
    `history.pushState(null, '', '/testcam'); dispatchEvent(new PopStateEvent('popstate'))`,
  );
  const photo = page.getByRole('img', { name: 'Ảnh đã chụp' });
  await tap(page, 'Chụp ảnh');
  await expect(photo).toHaveJSProperty('naturalWidth', 640);
  await expect(photo).toHaveJSProperty('naturalHeight', 480);
  // The fake device films a green field.
  const [red, green] = await photo.evaluate((image: HTMLImageElement) => {
    const canvas = document.createElement('canvas').getContext('2d')!;
    canvas.drawImage(image, 0, 0);
    return [...canvas.getImageData(2, 140, 1, 1).data];
  });
  expect(green).toBeGreaterThan(red + 50);

  await tap(page, 'Chụp lại');
  await expect(page.getByRole('heading', { name: 'Chưa chụp ảnh' })).toBeVisible();
  await page.locator('input[accept="image/*"][capture]').setInputFiles(PICTURE);
  await expect(photo).toHaveJSProperty('naturalWidth', 8);
  await page.locator('input[type=file]').setInputFiles(TEXT);
  await expect(dialog(page)).toContainText('không phải là ảnh');
  await tap(page, 'Đã hiểu');

  await page.evaluate(`stream = document.querySelector('video').srcObject; history.back()`);
  await expect.poll(() => page.evaluate('stream.active')).toBe(false);
});

test('the camera page tells a missing camera from a refused one', async ({ page }) => {
  await page.addInitScript(`const faults = ['NotFoundError', 'NotAllowedError'], media = navigator.mediaDevices;
    const open = media.getUserMedia.bind(media);
    media.getUserMedia = (wish) => faults.length ? Promise.reject(new DOMException('x', faults.shift())) : open(wish)`);
  await page.goto('/testcam');
  await expect(page.getByRole('alert')).toContainText('Không có thiết bị camera');
  await tap(page, 'Thử lại');
  await expect(page.getByRole('alert')).toContainText('NotAllowedError');
  await tap(page, 'Thử lại');
  await tap(page, 'Chụp ảnh');
  await expect(page.getByRole('heading', { name: 'Đã chụp ảnh' })).toBeVisible();
});

test('the developer page plays, photographs, uploads and follows links', async ({ openApp, page }) => {
  const app = await openApp({ path: '/test/BILLS' });
  async function expectTold(text: string | RegExp) {
    await expect(dialog(page)).toContainText(text);
    await tap(page, 'Đã hiểu');
  }
  await tap(page, /^Trò chơi/);
  await expectTold('Đã lắc 5 lần');
  expect(app.sent('shaking')).toEqual([{ duration: 15, max_shake: 5, animation_shake: 3 }]);

  await page.locator('input[type=file]').setInputFiles(TEXT);
  await expectTold('Chỉ nhận ảnh');
  await tap(page, /^Mặt sau/);
  await tap(page, 'Tải ảnh lên');
  await expectTold(/Đã lưu test\/\w+\.png/);
  expect(app.sent('takePhoto')).toEqual([{ typeDocument: 'cmnd_after' }]);
  expect(app.api.calls('upload_static_file')[0].headers()).toMatchObject({
    'file-extention': 'png',
    'sub-folder': 'test',
    token: expect.any(String),
  });
  await tap(page, 'Đọc chữ');
  await expectTold('chưa có bộ nhận dạng chữ');

  await tap(page, /^Mở màn hình/);
  await tap(page, /^Mở trình duyệt/);
  await tap(page, /^Mở trang nội bộ/);
  await app.expectPath('{buy}/home');
  expect(app.sent('callScreen')).toEqual([
    { actionType: 'go_to_screen', dataAction: 'BILLS' },
    { actionType: 'open_url_in_app', dataAction: app.url('/user-guide') },
  ]);
});

test('without the app, the developer page says so', async ({ page }) => {
  await page.goto('/test');
  await tap(page, /^Trò chơi/);
  await expect(dialog(page)).toContainText('NO_HOST');
});

test('no test page exists on a production host', async ({ page, server }) => {
  const live = server.origin.replace('127.0.0.1', 'live.localhost');
  for (const path of ['/test', '/test-parts', '/testcam', '/host-check']) {
    await page.goto(live + path);
    await expect(page.getByRole('heading', { name: 'Không tìm thấy trang' })).toBeVisible();
  }
});

test('a mini-app gets its access token once the customer has granted permission', async ({
  openApp,
  page,
}) => {
  await openApp({ path: '/test' });
  await tap(page, 'Lấy mã truy cập');
  await expect(dialog(page)).toContainText('không thành công');
  await tap(page, 'Đã hiểu');
  await tap(page, 'Xin quyền');
  await tap(page, 'Cấp quyền');
  await tap(page, 'Đã hiểu');
  await tap(page, 'Lấy mã truy cập');
  await expect(dialog(page)).toContainText('đã thành công');
});
