import fc from 'fast-check';
import { type } from 'superstruct';
import { describe, expect, test } from 'vitest';
import { flag, list, maybe, numeric, readNumber, text } from '../../src/contract/fields';
import { formatDate, formatDateTime, formatIsoDate, readDate } from '../../src/contract/rules/dates';
import { isEmail } from '../../src/contract/rules/email';
import { formatMoney } from '../../src/contract/rules/money';
import { isPhone, normalisePhone } from '../../src/contract/rules/phone';
import { searchText } from '../../src/contract/rules/search-text';
import { hasWrongCheckDigit, isTaxCode } from '../../src/contract/rules/tax-code';
import { isAtLeast, SINCE } from '../../src/contract/rules/version';
import { isAddress, isName, tidy } from '../../src/contract/rules/words';

const seeded = { seed: 2030, numRuns: 500 };

describe('phone numbers', () => {
  test.each([
    '+84 912 345 678',
    '84912345678',
    '+84 0912 345 678',
    '0912.345.678',
    '(+84) 912-345-678',
    '0084912345678',
    '０９１２３４５６７８',
  ])('%s is 0912345678', (typed) => expect(normalisePhone(typed)).toBe('0912345678'));
  test.each(['0841234567', '0984123484', '841234567'])('%s is left alone', (typed) =>
    expect(normalisePhone(typed)).toBe(typed),
  );
  test.each(['01646545327', '091234567', '0012345678', '9123456789', '849123456789', ''])(
    '%s is refused, never cut to fit',
    (typed) => expect(isPhone(normalisePhone(typed))).toBe(false),
  );
});

test.each([
  ['an-nguyen@my-company.vn', true],
  ['an@x.vn', true],
  ['x@shop.online', true],
  ['a.b+c@mail.example.com.vn', true],
  ['r&d@x.vn', true],
  ["an.o'neil@example.com", true],
  ['an@gmaíl.com', false],
  ['ân@x.vn', false],
  ['a..b@x.vn', false],
  ['a b@x.vn', false],
  ['a@x', false],
  ['a@-x.vn', false],
  [`${'a'.repeat(96)}@x.vn`, false],
])('e-mail %s is valid: %s', (email, valid) => expect(isEmail(email)).toBe(valid));

test.each(['Nguyễn Văn Mẫu', 'H’Hen Niê', "K'Mẫu", 'Anne-Marie Jr.', 'Y Čư̆', 'Nguyễn'.normalize('NFD')])(
  '%s is a name',
  (name) => expect(isName(tidy(name))).toBe(true),
);
test.each(['Mẫu 1', '...', '<b>', 'a'.repeat(121)])('%s is no name', (name) =>
  expect(isName(name)).toBe(false),
);
test.each(['Số 5, ngõ 12', 'P. 1203', '12 - 14', '45/3B', '#12-05', 'Lô A&B; căn 3'])(
  '%s is a house number',
  (house) => expect(isAddress(house)).toBe(true),
);
test.each(['', '/', '(', '12#', '=1+1'])('%s is no house number', (house) =>
  expect(isAddress(house)).toBe(false),
);

test.each([
  ['0101234567', true],
  ['001203004567', true],
  ['0101234567001', true],
  ['0101234567-001', true],
  ['01012345678', false],
  ['0101234567-01', false],
])('tax code %s is valid: %s', (code, valid) => expect(isTaxCode(code)).toBe(valid));

test.each([
  ['0100233488', false],
  ['0100233488-001', false],
  ['0100233488001', false],
  ['001203004567', false],
  ['0100233480', true],
  ['0100233480-001', true],
  ['0100234388', true],
])('tax code %s has a wrong check digit: %s', (code, wrong) => expect(hasWrongCheckDigit(code)).toBe(wrong));

test.each([
  ['dong nai', 'Tỉnh Đồng Nai'],
  ['Ðồng', 'Tỉnh Đồng Nai'],
  ['Hòa', 'Khánh Hoà'],
  ["m'gar", 'Cư M’gar'],
  ['ria vung', 'Bà Rịa - Vũng Tàu'],
])('a search for %s finds %s', (query, name) => expect(searchText(name)).toContain(searchText(query)));

test.each([
  ['6.10.0', 'subscriptionDetail', false],
  ['7.0.1', 'subscriptionDetail', true],
  ['7.4.10', 'newPayment', false],
  ['8.1.0-beta', 'newPayment', true],
  ['10.0', 'newPayment', true],
  ['8.10.0', 'bridgeV2', false],
  ['9', 'bridgeV2', true],
  ['7.5.0', 'backToHome', false],
  ['unknown', 'oldTheme', false],
])('app %s has %s: %s', (version, ability, has) => expect(isAtLeast(version, SINCE[ability])).toBe(has));

describe('dates', () => {
  test('are day first, in Vietnam time', () => {
    expect(readDate('05/03/2031 00:00')).toBe(Date.parse('2031-03-04T17:00:00Z'));
    expect(readDate('2031-03-05')).toBe(readDate('5/3/2031'));
    expect(formatDateTime(readDate('2031-03-04T12:30:00-05:00'))).toBe('05/03/2031 00:30');
    expect(formatIsoDate(Date.parse('2031-03-04T17:00:00Z'))).toBe('2031-03-05');
  });
  test.each(['31/02/2031', '01/13/2031', 'soon', ''])('%s is unreadable', (date) =>
    expect(readDate(date)).toBeUndefined(),
  );
  test('read back as they are written', () => {
    fc.assert(
      fc.property(fc.integer({ min: 0, max: 60_000_000 }), (minutes) => {
        expect(readDate(formatDateTime(minutes * 60_000))).toBe(minutes * 60_000);
        expect(formatDate(minutes * 60_000)).toMatch(/^\d\d\/\d\d\/\d{4}$/);
      }),
      seeded,
    );
  });
});

test.each([
  ['150000', '150.000đ'],
  ['150.000', '150.000đ'],
  ['1,250,000 đ', '1.250.000đ'],
  ['150000.00', '150.000đ'],
  [0, '0đ'],
  [-20_000, '-20.000đ'],
  [null, '-'],
  ['free', '-'],
])('the amount %j shows as %s', (amount, shown) => expect(formatMoney(amount)).toBe(shown));

test('money can be grouped with commas', () => expect(formatMoney(1_250_000, ',')).toBe('1,250,000đ'));

test('answers are read tolerantly, but a missing amount is not made up', () => {
  const shape = type({ id: numeric, name: text, ward: maybe(numeric), valid: flag, items: list(numeric) });
  expect(shape.create({ id: '3903', name: null, ward: null, valid: 1, items: null, extra: 1 })).toMatchObject(
    {
      ...{ id: 3903, name: '', ward: undefined, valid: true, items: [] },
    },
  );
  expect(() => shape.create({ id: null })).toThrow();
  expect(() => shape.create({ id: '' })).toThrow();
});

describe.each([
  ['version', (input) => isAtLeast(input, '1.0.0'), '9.'],
  ['phone', (input) => isPhone(normalisePhone(input)), '0912345678 '],
  ['e-mail', isEmail, 'a.'],
  ['date', (input) => readDate(input) !== undefined, '05/03/2031 '],
  ['money', (input) => readNumber(input) !== undefined, '1'],
])('the %s reader', (_, accepts, unit) => {
  test('never throws', () => {
    const nearMisses = fc.string({ unit: fc.constantFrom(...'0189 .,/:+-@TZa') });
    fc.assert(
      fc.property(
        fc.oneof(fc.string({ unit: 'binary' }), nearMisses),
        (input) => typeof accepts(input) === 'boolean',
      ),
      seeded,
    );
  });
  test('refuses 100,000 characters', () =>
    expect(accepts(unit.repeat(100_000).slice(0, 100_000))).toBe(false));
});

test.each([
  ['Quán\u200d Mẫu\u200b ', 'Quán Mẫu'],
  ['Bếp 👩\u200d🍳', 'Bếp 👩\u200d🍳'],
])('%j is tidied to %j', (pasted, tidied) => expect(tidy(pasted)).toBe(tidied));

test.each(['👨‍💻', '❤️‍🔥', '👩🏽‍🍳', '1️⃣', '🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}'])(
  'the emoji %s stays whole',
  (emoji) => expect(tidy(emoji)).toBe(emoji),
);

test('every character that Unicode calls invisible is dropped, and no other', () => {
  const all = Array.from({ length: 0xe1000 }, (_, point) => String.fromCodePoint(point));
  const assigned = all.filter((character) => /\p{DI}|[^\p{Cn}\p{Cs}\p{Co}\p{Lo}\s]/u.test(character));
  expect(assigned.filter((character) => !tidy(character))).toEqual(
    assigned.filter((character) => /\p{DI}/u.test(character)),
  );
});
