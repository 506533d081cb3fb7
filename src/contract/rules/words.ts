export const NAME_LIMIT = 120;
export const HOUSE_NUMBER_LIMIT = 50;
export const TEXT_LIMIT = 256;

/** Latin and Vietnamese letters, for a character class. Chromium 56 has no `\p{L}`. */
export const LETTERS = 'a-zA-ZÀ-ÖØ-öø-ɏḀ-ỿ';

/** Composed (NFC), trimmed, with single spaces and without the invisible marks that come along with a paste. */
export const tidy = (value: string) =>
  value
    .normalize('NFC')
    // A joiner before a symbol is part of an emoji.
    .replace(/(?!\u200d[\u2600-\ud83e])[\u200b-\u200f\u202a-\u202e]/g, '')
    .replace(/\s+/g, ' ')
    .trim();

const NAME = new RegExp(`^[${LETTERS}][${LETTERS} '’.-]*$`);
const ADDRESS = new RegExp(`^[${LETTERS}\\d][${LETTERS}\\d ,./'’-]*$`);

export const isName = (value: string) => value.length <= NAME_LIMIT && NAME.test(value);

/** A house number, a street or a whole address line. */
export const isAddress = (value: string) => value.length <= TEXT_LIMIT && ADDRESS.test(value);

/** Ten digits, a branch's thirteen (`-001` too), or a person's twelve. */
export const isTaxCode = (value: string) => /^\d{10}(\d{2}|-?\d{3})?$/.test(value);
