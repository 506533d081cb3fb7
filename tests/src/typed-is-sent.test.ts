// Whatever a field accepts is what the customer typed, apart from the clean-ups that docs/input.md lists.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { streetName } from '../../src/address/address';
import { email, phone } from '../../src/fields/contact-kinds';
import { problemWith } from '../../src/fields/kind';
import { taxCode, wholeNumber } from '../../src/fields/number-kinds';
import { phoneOrId } from '../../src/fields/phone-or-id';
import { address, fullName, houseNumber, note, plainText, search } from '../../src/fields/text-kinds';

const seen = (text) => text.replace(/\p{Default_Ignorable_Code_Point}/gu, '').normalize('NFC');
const lines = (text) => seen(text).trim();
const line = (text) => lines(text).replace(/\s+/g, ' ');
const words = (text) => line(text).replace(/[‘ʼ]/g, '’').replace(/[–—]/g, '-');
const number = (text) =>
  words(text)
    .replace(/[\p{Script=Latin}\s.]/gu, '')
    .replace(/^:+/, '');
const national = (text) =>
  number(text)
    .replace(/[()+-]/g, '')
    .replace(/^:+/, '')
    .replace(/^(00)?840?(?=[1-9]\d{8}$)/, '0');

const SIGNS = [
  ...'!"#$%&\'()*+,-./:;<=>?@[\\]^_`{|}~  0189aZđếí‘ʼ–²½①٣₫中\t\u00a0\u200b\u2060\u2068\u00ad\u0301',
];

/** A right value with a few characters put in at random places, so that many of them are accepted. */
const nearly = (samples) =>
  fc
    .tuple(
      fc.constantFrom(...samples),
      fc.array(fc.tuple(fc.nat(), fc.constantFrom(...SIGNS)), { maxLength: 3 }),
    )
    .map(([sample, extras]) =>
      extras.reduce((text, [at, sign]) => {
        const cut = at % (text.length + 1);
        return text.slice(0, cut) + sign + text.slice(cut);
      }, sample),
    );

describe.each([
  ['phone', phone, national, ['0912345678', '091234567', '+84 912 345 678']],
  ['phone or ID', phoneOrId, national, ['0912345678', '079090000001', '841234567']],
  ['tax code', taxCode, number, ['0100233488', '010023348', '0100233488-001']],
  ['e-mail', email, lines, ['an@x.vn', 'an.binh@mau.com.vn']],
  ['name', fullName, words, ['Nguyễn Văn Mẫu', 'H’Hen']],
  ['address', address, words, ['Số 5, ngõ 12, Phố Mẫu']],
  ['house number', houseNumber, words, ['45/3B', 'A105']],
  ['street', streetName, words, ['Đường 32']],
  ['text', plainText, line, ['Công ty Mẫu', 'tai_khoan1']],
  ['note', note, lines, ['Hai\ndòng']],
  ['search', search, line, ['Đường 32']],
])('%s', (_, kind, cleaned, samples) => {
  test.each([
    ['pasted', (text) => kind.filter(text)],
    ['typed key by key', (text) => [...text].reduce((held, key) => kind.filter(held + key), '')],
  ])('is sent as %s, or refused', (_how, enter) => {
    let accepted = 0;
    fc.assert(
      fc.property(nearly(samples), (typed) => {
        const held = enter(typed);
        if (problemWith(kind, held, true)) return;
        accepted++;
        expect(kind.clean(held)).toBe(cleaned(typed));
      }),
      { seed: 2030, numRuns: 400 },
    );
    expect(accepted).toBeGreaterThan(50);
  });
});

test.each(['-5', '1,5', '2½'])('the whole number %s is refused, not read as another', (typed) =>
  expect(problemWith(wholeNumber, wholeNumber.filter(typed))).toContain('không dùng được ký tự'),
);
