/** The start of a JPEG of this size. It has no picture, but differs from every other by `filler`. */
export function jpegHeader(width, height, filler = '') {
  const frame = Buffer.from('ffd8ffc0000b080000000001011100', 'hex');
  frame.writeUInt16BE(height, 7);
  frame.writeUInt16BE(width, 9);
  return Buffer.concat([frame, Buffer.from(filler)]);
}

/** The same JPEG, marked as a camera marks one that it was held sideways for. */
export function withOrientation(jpeg, orientation, order = 'MM') {
  const tiff =
    order === 'MM'
      ? `4d4d002a000000080001011200030000000100${orientation.toString(16).padStart(2, '0')}000000000000`
      : `49492a000800000001001201030001000000${orientation.toString(16).padStart(2, '0')}00000000000000`;
  return Buffer.concat([
    jpeg.subarray(0, 2),
    Buffer.from(`ffe10022457869660000${tiff}`, 'hex'),
    jpeg.subarray(2),
  ]);
}
