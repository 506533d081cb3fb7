import { jpegSegments } from '../../../src/contract/rules/jpeg';

const APP1 = 0xe1;
const EXIF = 0x45786966;
const LITTLE_ENDIAN = 0x4949;
const ORIENTATION_TAG = 0x0112;
const ENTRY_BYTES = 12;

/**
 * Reads a JPEG's EXIF orientation, and sets it to upright in place. Chromium turns a photo by itself from 81 and
 * not before; with the mark gone no engine does, so the photo is turned exactly once, by us.
 */
export function takeOrientation(file: DataView): number {
  try {
    const exif = jpegSegments(file).find(
      ({ marker, start }) => marker === APP1 && file.getUint32(start) === EXIF,
    );
    if (!exif) return 1;
    const tiff = exif.start + 6;
    const little = file.getUint16(tiff) === LITTLE_ENDIAN;
    const first = tiff + file.getUint32(tiff + 4, little) + 2;
    const end = Math.min(first + file.getUint16(first - 2, little) * ENTRY_BYTES, exif.end - 9);
    for (let entry = first; entry < end; entry += ENTRY_BYTES) {
      if (file.getUint16(entry, little) !== ORIENTATION_TAG) continue;
      const orientation = file.getUint16(entry + 8, little);
      file.setUint16(entry + 8, 1, little);
      return orientation >= 1 && orientation <= 8 ? orientation : 1;
    }
  } catch {
    // EXIF data that points outside the file says nothing about the photo, which may well be sound.
  }
  return 1;
}

/** How to draw a stored picture upright, with no side over `longest` and never enlarged. */
export function uprightLayout(
  storedWidth: number,
  storedHeight: number,
  orientation: number,
  longest: number,
) {
  const scale = Math.min(1, longest / Math.max(storedWidth, storedHeight));
  const fit = (side: number) => Math.max(1, Math.round(side * scale));
  const sideways = orientation > 4;
  const width = fit(sideways ? storedHeight : storedWidth);
  const height = fit(sideways ? storedWidth : storedHeight);
  const x = [2, 3, 6, 7].includes(orientation) ? -width : width;
  const y = [3, 4, 7, 8].includes(orientation) ? -height : height;
  /** The canvas transform for a picture that is drawn into the unit square. */
  const matrix: [number, number, number, number, number, number] = sideways
    ? [0, y, x, 0, Math.max(0, -x), Math.max(0, -y)]
    : [x, 0, 0, y, Math.max(0, -x), Math.max(0, -y)];
  return { width, height, matrix };
}
