import type { Page } from '@playwright/test';
import zxing from '@zxing/library';
import { PDFDocument } from 'pdf-lib';
import { PNG } from 'pngjs';

const POINTS_IN_MM = 72 / 25.4;

/** The size in mm of each page that the browser would print. */
export async function printedPages(page: Page) {
  const pdf = await PDFDocument.load(await page.pdf({ preferCSSPageSize: true }));
  return pdf
    .getPages()
    .map((sheet) => [sheet.getWidth(), sheet.getHeight()].map((side) => Math.round(side / POINTS_IN_MM)));
}

/** A picture of the whole page under its print styles, at the width that A5 leaves within its margins. */
export async function printedPicture(page: Page) {
  await page.setViewportSize({ width: 514, height: 748 });
  await page.emulateMedia({ media: 'print' });
  const picture = PNG.sync.read(await page.screenshot());
  await page.emulateMedia({ media: null });
  return picture;
}

/** A label printer's dot is black or white. */
export function asLabel(picture: PNG) {
  picture.data.forEach((level, at) => (picture.data[at] = level < 128 ? 0 : 255));
  return picture;
}

export const hasColour = ({ data }: PNG) =>
  data.some((red, at) => at % 4 === 0 && (red !== data[at + 1] || red !== data[at + 2]));

export function scan({ data, width, height }: PNG): string {
  const grey = Uint8ClampedArray.from({ length: width * height }, (_, at) => data[at * 4 + 1]);
  const source = new zxing.RGBLuminanceSource(grey, width, height);
  const hints = new Map([[zxing.DecodeHintType.TRY_HARDER, true]]);
  return new zxing.Code128Reader()
    .decode(new zxing.BinaryBitmap(new zxing.HybridBinarizer(source)), hints)
    .getText();
}
