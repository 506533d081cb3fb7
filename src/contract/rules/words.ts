export const NAME_LIMIT = 120;
export const HOUSE_NUMBER_LIMIT = 50;
export const TEXT_LIMIT = 256;

/** Latin and Vietnamese letters, for a character class. Chromium 56 has no `\p{L}`. */
export const LETTERS = 'a-zA-ZÀ-ÖØ-öø-ɏḀ-ỿ';
/** Some letters of the highland languages have no composed form. */
const MARKS = '\\u0300-\\u036f';

/** Unicode's class Default_Ignorable_Code_Point, written out for the same reason. */
const INVISIBLE =
  '\\xad\\u034f\\u061c\\u115f\\u1160\\u17b4\\u17b5\\u180b-\\u180f\\u200b-\\u200f\\u202a-\\u202e\\u2060-\\u206f\\u3164' +
  '\\ufe00-\\ufe0f\\ufeff\\uffa0\\ufff0-\\ufff8\\u{1bca0}-\\u{1bca3}\\u{1d173}-\\u{1d17a}\\u{e0000}-\\u{e0fff}';
const PICTURE = '[©®‼⁉\\u2122-\\u2bff\\u{1f000}-\\u{1faff}]';
/** An emoji with the selector, the joiner or the flag's tags that give it its shape; or a keycap. */
const EMOJI = `${PICTURE}\\ufe0f?(?:\\u200d(?=${PICTURE})|[\\u{e0020}-\\u{e007f}]*)|\\ufe0f\\u20e3`;
// eslint-disable-next-line no-misleading-character-class -- The class is meant to match marks on their own.
const EMOJI_OR_INVISIBLE = new RegExp(`(${EMOJI})|[${INVISIBLE}]`, 'gu');

/** Composed (NFC), and without the invisible marks that come along with a paste. */
export const visible = (value: string) => value.replace(EMOJI_OR_INVISIBLE, '$1').normalize('NFC');

/** `visible`, trimmed, and with single spaces. */
export const tidy = (value: string) => visible(value).replace(/\s+/g, ' ').trim();

/** `tidy` for names and addresses, where keyboards and word processors put look-alikes for ’ and -. */
export const tidyWords = (value: string) => tidy(value).replace(/[‘ʼ]/g, '’').replace(/[‐-—]/g, '-');

const NO_PART_OF_A_NUMBER = new RegExp(`[${LETTERS}\\s.]`, 'g');

/** A number without its spaces, dots, letters and label (`MST:`). Any other sign stays, to be refused by name. */
export const bareNumber = (value: string) =>
  tidyWords(value)
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(NO_PART_OF_A_NUMBER, '')
    .replace(/^:/, '');

// Each of these finds the first character that a value may not hold where it stands.
export const STRAY_IN_NUMBER = /\D/u;
export const STRAY_IN_NAME = new RegExp(`^[^${LETTERS}]|[^${MARKS}${LETTERS} '’.-]`, 'u');
export const STRAY_IN_ADDRESS = new RegExp(
  `^[^${LETTERS}\\d#(]|#$|[^${MARKS}${LETTERS}\\d ,.;:/'’"“”()#&+_°-]`,
  'u',
);

/** A refusal's message, with the character that caused it if there is one. */
export function namingStray(message: string, value: string, stray?: RegExp): string {
  const [character] = stray?.exec(value) ?? [];
  if (!stray || !character) return message;
  const name = character === ' ' ? 'khoảng trắng' : `ký tự “${character}”`;
  return `${message}: không dùng được ${name}${stray.test(`a${character}a`) ? '' : ' ở vị trí này'}`;
}

export const isName = (value: string) => !!value && value.length <= NAME_LIMIT && !STRAY_IN_NAME.test(value);

/** A house number, a street or a whole address line. */
export const isAddress = (value: string) =>
  value.length <= TEXT_LIMIT && /[^ #()]/.test(value) && !STRAY_IN_ADDRESS.test(value);
