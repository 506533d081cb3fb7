import { expect, test } from 'vitest';
import { code, email, idNumber, money, phone, phoneOrLandline } from '../../server/platform/imports/cells';
import { day, deadline, moment } from '../../server/platform/imports/date-cells';
import { formatDateTime } from '../../src/contract/rules/dates';

const shown = (cell) => (text) => formatDateTime(cell(text));

test.each([
  [
    money,
    1_250_000,
    [
      '1250000',
      '1.250.000',
      '1,250,000',
      '1\u00a0250\u00a0000',
      '1.250.000,00',
      '1,250,000.00',
      '1250000.0',
      '１２５００００',
      '1.250.000 VNĐ',
    ],
  ],
  [
    phone,
    '0912345678',
    ['0912345678', '912345678', '84912345678', '+84 912 345 678', '0912.345.678', '912345678.0'],
  ],
  [phoneOrLandline, '0912345678', ['912345678']],
  [phoneOrLandline, '02438123456', ['02438123456', '2438123456', '(024) 3812 3456', '+84 24 3812 3456']],
  [idNumber, '079090000001', ['79090000001', '79090000001.0', '79090000001,00', '079.090.000.001']],
  [idNumber, '079090000000', ['079.090.000.000']],
  [shown(moment), '02/04/2031 00:00', ['2031/4/2 0:00', '2.4.2031', '02/04/2031 12:00:00 AM']],
  [shown(moment), '02/04/2031 09:00', ['2031-04-02 9:00', '2031-04-02T02:00:00.000Z', '2/4/2031 9:00 SA']],
  [
    shown(moment),
    '25/04/2031 14:30',
    ['25/04/2031 2:30 PM', '25/04/2031 2:30:00 CH', '14:30 25/04/2031', '25-4-2031, 14h30'],
  ],
  [shown(moment), '25/04/2031 12:05', ['25/04/2031 12:05 pm']],
  [
    shown(deadline),
    '05/03/2031 23:59',
    ['2031-03-05', '2031-03-05 00:00:00', '2031-03-05T00:00:00.000', '5/3/2031 12:00 AM'],
  ],
  [shown(deadline), '05/03/2031 18:00', ['2031-03-05 18:00']],
])('reader %# gives %s for each spelling', (cell, value, texts) => {
  for (const text of texts) expect(cell(text), text).toBe(value);
});

test.each([
  [money, ['1250.000', '1.250.00', '1,25E+06', '12.5', '150', '-5000', '1.250,000']],
  [phone, ['02438123456', '01646545327']],
  [phoneOrLandline, ['01646545327', '024381234567']],
  [code, ['1042.0', '1,23E+11']],
  [
    moment,
    [
      '31/02/2031',
      '05/03/31',
      '5/3/2031 24:00',
      '5/3/2031 9:75',
      '5/3/2031 14:30 AM',
      '5/3/2031 sáng',
      '14:30',
    ],
  ],
  [day, ['2031-03-05 9:00']],
])('reader %# refuses what it cannot be sure of', (cell, texts) => {
  for (const text of texts) expect(() => cell(text), text).toThrow(/must be|Format|under/);
});

test.each(['r&d@x.vn', "an.o'neil@example.com"])('the e-mail %s is imported as written', (address) =>
  expect(email(address)).toBe(address),
);
