const LONGEST_DETAIL = 300;

/** Takes query strings, tokens, e-mail addresses and anything like a phone number out of a text. */
export const scrub = (detail: string) =>
  detail
    .slice(0, LONGEST_DETAIL * 4)
    .replace(/[?#]\S+/g, '')
    .replace(/eyJ[\w.-]+|\S+(@|%40)\S+|\+?\d([ .-]?\d){7,}/g, '*')
    .slice(0, LONGEST_DETAIL);
