const START_OF_IMAGE = 0xffd8;
const START_OF_SCAN = 0xda;
/** Among the frame markers C0 to CF, these three are tables. */
const NOT_FRAMES = [0xc4, 0xc8, 0xcc];

/** The segments before a JPEG's picture data; `start` is just after a segment's length. None for another file. */
export function jpegSegments(file: DataView): { marker: number; start: number; end: number }[] {
  const segments = [];
  let at = file.byteLength > 2 && file.getUint16(0) === START_OF_IMAGE ? 2 : Infinity;
  while (at + 4 <= file.byteLength && file.getUint8(at) === 0xff) {
    const marker = file.getUint8(at + 1);
    // A marker may be padded with any number of FF bytes.
    const end = marker === 0xff ? at + 1 : at + 2 + file.getUint16(at + 2);
    if (marker === START_OF_SCAN || end > file.byteLength) break;
    if (marker !== 0xff) segments.push({ marker, start: at + 4, end });
    at = end;
  }
  return segments;
}

/** In pixels, as stored. Undefined for what is no JPEG. */
export function jpegSize(file: DataView) {
  const frame = jpegSegments(file).find(
    ({ marker, start, end }) => marker >> 4 === 0xc && !NOT_FRAMES.includes(marker) && end - start > 5,
  );
  return frame && { height: file.getUint16(frame.start + 1), width: file.getUint16(frame.start + 3) };
}
