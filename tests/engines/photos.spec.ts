import { withOrientation } from '../support/jpeg';
import { expect, test } from './support/fixtures';

test.use({ persona: 'collaborator' });

// Chromium turns a photo by itself from 81, so old and new engines could each get this wrong in their own way.
test('a sideways photo is uploaded upright and shrunk', async ({ app }) => {
  await app.goto('/ctv?tab=photos');
  await app.see('Chọn ảnh');
  const redThenBlue = await app.read(`(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 2400, height: 200 });
    const context = canvas.getContext('2d');
    ['red', 'blue'].forEach((colour, half) => {
      context.fillStyle = colour;
      context.fillRect(half * 1200, 0, 1200, 200);
    });
    return canvas.toDataURL('image/jpeg').split(',')[1];
  })()`);
  const sideways = withOrientation(Buffer.from(redThenBlue, 'base64'), 6);
  await app.read(`(() => {
    const input = document.querySelector('input[type=file]');
    const file = new File([new Uint8Array([${sideways.join()}])], 'anh.jpg');
    Object.defineProperty(input, 'files', { value: [file] });
    return input.dispatchEvent(new Event('change', { bubbles: true }));
  })()`);
  await app.tap('Tải lên 1 ảnh');
  await app.see(' KB');
  await app.inspect('collaborator.photos');
  await app.read(`document.querySelector('.list-button').click()`);

  const stored = `(() => {
    const image = document.querySelector('.photo-whole');
    if (!image || !image.complete) return null;
    const context = document.createElement('canvas').getContext('2d');
    context.drawImage(image, 0, 0, 10, 10);
    const isRed = (y) => context.getImageData(5, y, 1, 1).data[0] > 128;
    return [image.naturalWidth, image.naturalHeight, isRed(1), isRed(8)];
  })()`;
  await expect.poll(() => app.read(stored)).toEqual([160, 1920, true, false]);
});
