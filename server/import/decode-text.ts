import { OperatorError } from '../operator-error';

const SAVE_AS = 'Save it as UTF-8 (in Excel: Save As, "CSV UTF-8").';

const startsWith = (bytes: Uint8Array, ...start: number[]) =>
  start.every((byte, index) => bytes[index] === byte);

function encodingOf(bytes: Uint8Array): string {
  if (startsWith(bytes, 0xff, 0xfe) || (bytes[0] && bytes[1] === 0)) return 'utf-16le';
  return startsWith(bytes, 0xfe, 0xff) ? 'utf-16be' : 'utf-8';
}

/** UTF-8 or UTF-16, composed. An old code page is refused: saving in one has already lost Vietnamese letters. */
export function decodeText(bytes: Uint8Array): string {
  if (startsWith(bytes, 0x50, 0x4b, 3, 4) || startsWith(bytes, 0xd0, 0xcf, 0x11, 0xe0)) {
    throw new OperatorError(`The file is a workbook, a document or an archive, not text. ${SAVE_AS}`);
  }
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  const broken = text.search(/[\0\ufffd]/);
  if (broken < 0) return text.normalize('NFC');
  throw new OperatorError(`Line ${text.slice(0, broken).split('\n').length} is not Unicode text. ${SAVE_AS}`);
}
