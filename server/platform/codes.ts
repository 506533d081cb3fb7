import { createHash, randomInt } from 'node:crypto';

// No I, L, O or U: a customer may read the code out to the hotline.
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** An id that cannot be guessed and needs no counter shared between instances. */
export const randomCode = (prefix: string, length = 12) =>
  prefix + Array.from({ length }, () => ALPHABET.charAt(randomInt(ALPHABET.length))).join('');

/** A code as people type or paste it. */
export const cleanCode = (typed: string) =>
  typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^\p{L}\d]/gu, '');

/** The same for a code of our own, in which whoever types an O, I or L means a digit. */
export const cleanRandomCode = (typed: string) => cleanCode(typed).replaceAll('O', '0').replace(/[IL]/g, '1');

export const digest = (text: string) => createHash('sha256').update(text).digest('base64url');
