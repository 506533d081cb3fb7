import { buffer } from 'node:stream/consumers';
import { readXlsx } from 'hucre/xlsx';
import { expect, test } from 'vitest';
import { streamedWorkbook, workbook } from '../../server/platform/spreadsheets/workbook';
import { workbookSheets } from '../../server/platform/spreadsheets/workbook-sheets';
import { formatDateTime } from '../../src/contract/rules/dates';
import { useApi } from './harness';
import { importReport, loadFile } from './load-file';
import { bareXlsx, textCells, xlsx } from './workbooks';

const api = useApi({ production: true });
const load = async (kind, file) => loadFile(api, kind, await file);
const stored = (table) => api.db.selectFrom(table).selectAll().execute();

const HEADER = ['Mã gói', 'Tên gói', 'Số thiết bị', 'Số tháng', 'Giá'];
const ROWS = [
  [3901, 'Gói một máy', 1, 3, 60_000],
  [3903, 'Gói "nhà", năm máy', 5, 12, 1_250_000],
];
const CLEAN = [HEADER, ...ROWS];
const CSV = `${HEADER.join()}\n3901,Gói một máy,1,3,60000\n3903,"Gói ""nhà"", năm máy",5,12,1250000`;
const merge = (startRow, startCol, endRow, endCol) => ({ startRow, startCol, endRow, endCol });
const withCell = (cell) => ({ rows: CLEAN, cells: new Map([['1,4', cell]]) });

test.each([
  ['clean', { A: CLEAN }, ''],
  ['with a cover sheet', { Bìa: [['Bảng giá']], Giá: CLEAN, Trống: [] }, ' Only the sheet "Giá" was read.'],
  [
    'with a hidden, older sheet',
    { Cũ: { rows: [HEADER, [1, 'Cũ', 1, 1, 1000]], hidden: true }, A: CLEAN },
    '',
  ],
  ['with a merged title', { A: { rows: [['Bảng giá'], [], ...CLEAN], merges: [merge(0, 0, 1, 4)] } }, ''],
  [
    'with headings merged over two rows',
    {
      A: {
        rows: [['Mã gói', 'Tên gói', 'Gồm', null, 'Giá'], [null, null, 'Số thiết bị', 'Số tháng'], ...ROWS],
        merges: [merge(0, 0, 1, 0), merge(0, 1, 1, 1), merge(0, 2, 0, 3), merge(0, 4, 1, 4)],
      },
    },
    '',
  ],
  ['with a formula', { A: withCell({ formula: '0.6*100000', formulaResult: 59_999.999_999_999_99 }) }, ''],
  ['with a currency', { A: withCell({ value: 60_000, style: { numFmt: '#,##0 [$₫-42A]" VND"' } }) }, ''],
  ['with a total', { A: [...CLEAN, [null, 'Tổng cộng', 6, null, 1_310_000]] }, ' Skipped as a total: row 4.'],
])('a workbook %s reads as the CSV does', async (_name, sheets, note) => {
  await load('packages', CSV);
  for (const stringMode of ['shared', 'inline']) {
    expect(await importReport(api, 'packages', await xlsx(sheets, { stringMode }))).toMatchObject({
      summary: `Imported packages: 2, plans: 2.${note}`,
      changes: ['packages', 'plans'].map((table) => `${table}: new 0, changed 0, withdrawn 0, unchanged 2.`),
    });
  }
});

const withPrice = (cell) =>
  bareXlsx(`<row>${textCells(...HEADER)}</row><row r="7">${textCells(1, 'Gói', 1, 1)}${cell}</row>`);

/** Makes the zip's directory state another size for its last part. */
function stating(size, zip) {
  const file = Buffer.from(zip);
  file.writeUInt32LE(size, file.lastIndexOf('PK\x01\x02') + 24);
  return file;
}

test.each([
  [() => xlsx({ T1: CLEAN, T2: CLEAN }), 'The sheets "T1", "T2" all have these columns'],
  [
    () => xlsx({ Bìa: [['x']], Giá: [HEADER.slice(1)] }),
    'of the sheet "Giá" lacks these columns: package_id',
  ],
  [() => xlsx({ A: { rows: CLEAN, merges: [merge(1, 4, 2, 4)] } }), 'The cells E2:E3 are merged'],
  [() => withPrice('<c><f>1+1</f><v/></c>'), 'row 7: price is a formula without a result'],
  [() => withPrice('<c t="e"><f>A1</f><v>#REF!</v></c>'), `price "#REF!" is a spreadsheet's error`],
  [() => withPrice('<c><v>150.125</v></c>'), 'must be a whole number'],
  [() => withPrice('<c><v>12345678901234567</v></c>'), 'was shortened by the spreadsheet'],
  [() => withPrice('<c r="XFD7"><v>1</v></c>'), 'row 7: has more than 1000 columns'],
  [() => withPrice(textCells('x'.repeat(2_000_000))), 'longer than 1 MB'],
  [() => withPrice('<c>'), 'damaged'],
  [() => withPrice('').subarray(0, 200), 'damaged'],
  [() => stating(401 * 2 ** 20, withPrice('')), 'larger than the limit of 400 MB'],
  [() => stating(100, withPrice('')), 'too many bytes'],
  [() => bareXlsx('', { 'xl/workbook.xml': '' }), 'Save it as .xlsx'],
  [() => Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'old .xls workbook, or has a password'],
])('workbook %# is refused: %s', (file, message) =>
  expect(load('packages', file())).rejects.toThrow(message),
);

test.each(['1900', '1904'])(
  'dates from %s, percentages and padded codes read as shown',
  async (dateSystem) => {
    const rows = [
      ['code', 'type', 'title', 'amount', 'percent', 'customer_id', 'expires_at'],
      ['A', 'voucher', 'Mã', 5000, 0.07, 731, new Date('2031-03-05')],
      ['B', 'voucher', 'Mã', 5000, 7, '0045', new Date('2031-03-05T18:30Z')],
    ];
    const formats = { '1,4': '0%', '1,5': '000000', '1,6': 'm/d/yy' };
    const cells = new Map(Object.entries(formats).map(([at, numFmt]) => [at, { style: { numFmt } }]));
    expect(await load('promotions', xlsx({ A: { rows, cells } }, { dateSystem }))).toBe('Imported codes: 2.');
    expect(
      (await stored('promotions')).map((row) => [
        row.percent,
        row.customer_id,
        formatDateTime(row.expires_at),
      ]),
    ).toEqual([
      [7, '000731', '05/03/2031 23:59'],
      [7, '0045', '05/03/2031 18:30'],
    ]);
  },
);

test('a time of day is read from its format', async () => {
  const rows = [
    ['service_id', 'title', 'capacity', 'times'],
    ['S1', 'Lắp đặt', 2, 14.5 / 24],
  ];
  const cells = new Map([['1,3', { style: { numFmt: 'h:mm AM/PM' } }]]);
  await load('appointment-services', xlsx({ A: { rows, cells } }));
  expect(await stored('appointment_services')).toMatchObject([{ times: '14:30' }]);
});

async function cellsOf(bytes) {
  const [sheet] = await workbookSheets(Buffer.from(bytes));
  const lines = [];
  for await (const { cells } of sheet.lines({})) lines.push(cells);
  return lines;
}

test('what we write reads back, with letters whole across the chunks of a long sheet', async () => {
  const row = ['=1+1 <f> _x0041_ Nguyễn ệệệệệệệệệệệệệệệệệệệệệệệệ', 150_000, new Date('2031-03-05T02:00Z')];
  const read = [row[0], '150000', '2031-03-05 09:00:00'];
  expect(await cellsOf(await workbook('A', [{ cells: row, bold: true }]))).toEqual([read]);
  const headings = ['Tên', 'Tiền', 'Lúc'];
  const stream = streamedWorkbook([{ name: 'A', headings, rows: Array(1000).fill({ cells: row }) }]);
  expect(await cellsOf(await buffer(stream))).toEqual([headings, ...Array(1000).fill(read)]);
});

test('a table that outgrows its sheet goes on in the next, as another library reads it', async () => {
  const rows = (...values) => values.map((value) => ({ cells: [value] }));
  const tables = [
    { name: 'Đầy', headings: ['A'], rows: rows('a & "b"', 'c\u0001\n') },
    { name: 'Dài', headings: ['B'], rows: rows(1, 2, 3, 4, 5) },
    { name: 'Trống', headings: ['C'], rows: [] },
  ];
  const { sheets } = await readXlsx(await buffer(streamedWorkbook(tables, 3)));
  expect(sheets.map(({ name, rows }) => [name, ...rows.flat()])).toEqual([
    ['Đầy', 'A', 'a & "b"', 'c\u0001\n'],
    ['Dài', 'B', 1, 2],
    ['Dài 2', 'B', 3, 4],
    ['Dài 3', 'B', 5],
    ['Trống', 'C'],
  ]);
});

test('a workbook whose rows fail is broken off', async () => {
  async function* rows() {
    yield { cells: ['a'] };
    throw new Error('The database is away');
  }
  await expect(buffer(streamedWorkbook([{ name: 'A', rows: rows() }]))).rejects.toThrow('away');
});
