import { randomInt } from 'node:crypto';

// No I, L, O or U: a customer may read the code out to the hotline.
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** An id that cannot be guessed and needs no counter shared between instances. */
export const randomCode = (prefix: string, length = 12) =>
  prefix + Array.from({ length }, () => ALPHABET.charAt(randomInt(ALPHABET.length))).join('');
