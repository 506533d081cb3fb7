import { LETTERS } from '../contract/rules/words';

/** Pictographs, with the joiners, keycaps and selectors that bind them. */
const withoutEmoji = (value: string) =>
  value.replace(
    /[\u{1f000}-\u{1faff}\u{e0020}-\u{e007f}\u2300-\u23ff\u2600-\u27bf\u2b00-\u2bff]|\u200d|\u20e3|\ufe0f/gu,
    '',
  );

const orNull = (value: string) => value.trim() || null;

/** A comment without emoji and markup symbols; null when nothing is left. */
export const sanitiseComment = (value: string) =>
  orNull(withoutEmoji(value.normalize('NFC')).replace(/[~`!#$%^&*<>{}[\]\\]/g, ''));

/** A comment of letters, digits and spaces alone; null when nothing is left. */
export const wordsOnlyComment = (value: string) =>
  orNull(value.normalize('NFC').replace(new RegExp(`[^${LETTERS}\\d\\s]`, 'g'), ''));
