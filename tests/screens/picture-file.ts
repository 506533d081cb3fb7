import { PNG } from 'pngjs';

/** A photo for a file input: a plain blue gradient. */
export function pictureFile() {
  const picture = new PNG({ width: 160, height: 120 });
  picture.data.forEach((_, at) => (picture.data[at] = [60, 90 + Math.floor(at / 640), 230, 255][at % 4]));
  return { name: 'anh.png', mimeType: 'image/png', buffer: PNG.sync.write(picture) };
}
