/** Text as searches compare it: lower case, without diacritics or punctuation. */
export const searchText = (value: string) =>
  value
    .normalize('NFD')
    .toLowerCase()
    // Keyboards and old documents also spell Đ with the Icelandic Ð.
    .replace(/[đð]/g, 'd')
    .replace(/[-–/_]/g, ' ')
    .replace(/[^a-z\d\s]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
