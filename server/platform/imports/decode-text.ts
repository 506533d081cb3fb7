import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { OperatorError } from '../operator-error';

/** UTF-8, or UTF-16 behind its byte-order mark. An old code page is refused: saving in one has already lost letters. */
export function decodeText(bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes);
  // eslint-disable-next-line no-control-regex -- No text holds these.
  const broken = text.search(/[\0-\x08\ufffd]/);
  if (broken < 0) return text;
  const line = text.slice(0, broken).replace(/[^\n]+/g, '').length + 1;
  throw new OperatorError(
    `Line ${line} is not Unicode text: the file is in another encoding, or is not text. Save it as UTF-8 (in Excel: Save As, "CSV UTF-8").`,
  );
}
