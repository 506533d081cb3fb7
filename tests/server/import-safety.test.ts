// A file must never silently make a second record, revive one or drop a limit.
import { describe, expect, test } from 'vitest';
import { timesOfDay } from '../../server/platform/imports/date-cells';
import { useApi } from './harness';
import { importReport, loadFile } from './load-file';

const api = useApi({ production: true });
const load = (kind, file) => loadFile(api, kind, file);
const found = (table, key, value) =>
  api.db.selectFrom(table).selectAll().where(key, '=', value).executeTakeFirst();

/** Each kind's header, and a row in which `@` stands for its code. */
const KINDS = {
  contracts: ['contract_no,customer_id,fullname,phone,address', '@,007,Khách Mẫu,0912345678,Số 1'],
  products: ['product_id,name,price,merchant_id,merchant_name', '@,Trà,2000,M1,Quán'],
  promotions: ['code,type,title,amount', '@,voucher,Mã,5000'],
  offers: ['offer_id,kind,title,last_day', '@,affiliate,Ưu đãi,2099-01-01'],
  'offer-codes': ['offer_id,code', '00731A,@'],
  incidents: ['incident_id,name,occurred_at,customers', '@,Đứt cáp,2031-01-01,5'],
  'appointment-services': ['service_id,title,capacity', '@,Lắp đặt,2'],
  articles: ['article_id,title,published,content', '@,Bài,2020-01-01,Chữ'],
  collaborators: ['customer_id,status', '@,active'],
};
const OTHERS = {
  packages: ['package_id,name,devices,months,price', '1,Gói,1,3,60000'],
  subscriptions: ['contract_no,phone,package_id,months,expires_at', '@,0912345678,1,3,2099-01-01'],
  payouts: ['reference,customer_id,amount', '@,C1,5000'],
  reversals: ['order_code', '@'],
  locations: ['province_id,province_name,ward_id,ward_name', '5,Tỉnh,7,Xã'],
  streets: ['province_id,ward_id,street_id,street_name', '5,7,1,Đường'],
  survey: ['title,type', 'Góp ý,text'],
};
function fileOf(kind, codes, headings = '', cells = '') {
  const [header, row] = { ...KINDS, ...OTHERS }[kind];
  return [header + headings, ...codes.map((code) => row.replace('@', code) + cells)].join('\n');
}

test.each(Object.keys(KINDS))('%s refuses a second spelling of a code, and names both', async (kind) => {
  await load(kind, fileOf(kind, ['00731A']));
  await expect(load(kind, fileOf(kind, ['731A']))).rejects.toThrow('row 2: 731A differs from 00731A, which');
  await expect(load(kind, fileOf(kind, ['045', '45']))).rejects.toThrow('45 differs from 045, in row 2');
  if (kind !== 'promotions') await expect(load(kind, fileOf(kind, ['00731a']))).rejects.toThrow('00731A');
});

test('a contract does not pass to the customer whose id lacks the zeros', async () => {
  const file = fileOf('contracts', ['HD1']);
  await load('contracts', file);
  await expect(load('contracts', file.replace('007', '7'))).rejects.toThrow('customer_id 7 is stored as 007');
});

describe('an empty cell keeps what is stored, and (none) removes it', () => {
  test.each([
    ['contracts', 'contracts.number', 'email', 'a@example.com', ''],
    ['products', 'products.id', 'stock', 7, null],
    ['promotions', 'promotions.code', 'max_uses', 3, null],
    ['promotions', 'promotions.code', 'customer_id', 'C7', null],
    ['offers', 'offers.id', 'link', '/shop', ''],
    ['incidents', 'incidents.id', 'description', 'Chữ', ''],
    ['appointment-services', 'appointment_services.id', 'times', '09:00', '08:00 10:00 14:00 16:00'],
    ['articles', 'articles.id', 'summary', 'Chữ', ''],
  ])('%s in %s: %s', async (kind, place, name, value, cleared) => {
    const after = async (cell) => {
      await load(kind, fileOf(kind, ['K1'], `,${name}`, `,${cell}`));
      return (await found(...place.split('.'), 'K1'))[name];
    };
    expect([await after(value), await after(''), await after('(none)')]).toEqual([value, value, cleared]);
  });

  test('a terminated contract stays so, and the report says what changed, dry or not', async () => {
    await load('contracts', fileOf('contracts', ['HD2'], ',status', ',terminated'));
    const moved = fileOf('contracts', ['HD2', 'HD3'], ',status', ',').replace('Số 1', 'Số 2');
    for (const dryRun of [true, false]) {
      expect((await importReport(api, 'contracts', moved, { dryRun })).changes).toEqual([
        'contracts: new 1 (HD3), changed 1 (HD2: address), withdrawn 0, unchanged 0.',
      ]);
    }
    expect(await found('contracts', 'number', 'HD2')).toMatchObject({
      address: 'Số 2',
      status: 'terminated',
    });
    expect(await found('contracts', 'number', 'HD3')).toMatchObject({ status: 'active' });
  });

  test("so do a package's ids and a plan's title", async () => {
    await load('packages', fileOf('packages', [''], ',service_id,title', ',9,Quý'));
    const { changes } = await importReport(
      api,
      'packages',
      fileOf('packages', [''], ',service_id,title', ',,'),
    );
    expect(changes.join()).toMatch(/changed 0.*changed 0/);
  });
});

describe('an unknown column', () => {
  test.each(Object.keys({ ...KINDS, ...OTHERS }))(
    'that could be a date or a limit refuses %s',
    async (kind) => {
      for (const [heading, cell] of [
        ['valid_from', 'Monday'],
        ['Đợt', '05/03/2031'],
        ['Tối đa', '5'],
      ]) {
        await expect(load(kind, fileOf(kind, ['U1'], `,${heading}`, `,${cell}`))).rejects.toThrow(
          `"${heading}" cannot be read, and may be meant as a date or a limit`,
        );
      }
    },
  );

  test('that is a remark, is empty or is neither is only named', async () => {
    const file = fileOf('contracts', ['U2'], ',note: signed,ends_at,Cấp', ',05/03/2031,,Bắc');
    expect(await load('contracts', file)).toContain('Ignored columns: "note: signed", "ends_at", "Cấp".');
  });
});

test.each([
  ['2:30:00 PM', '14:30'],
  ['8h, 2:30 CH; 12:00 AM 9g15 3pm', '00:00 08:00 09:15 14:30 15:00'],
])('the times %s are %s', (text, times) => expect(timesOfDay(text)).toBe(times));

test.each(['24:00', '14:30 PM', '8', '0.604', '8:00-10:00', ','])('%s is no time', (text) =>
  expect(() => timesOfDay(text)).toThrow('must be times'),
);

test("products are read under a shopkeeper's headings, and a total is skipped", async () => {
  const file = 'Mã hàng,Tên hàng,Giá bán,Mã NCC,Tên NCC\nV1,Tổng cộng,2000,M9,Quán\nTỔNG CỘNG:,,"2,000 đ",,';
  expect(await load('products', file)).toBe('Imported products: 1, merchants: 1. Skipped as a total: row 3.');
});

test('a code that nobody can use is named', async () => {
  expect(
    await load('promotions', fileOf('promotions', ['Z1'], ',max_uses,expires_at', ',0,2020-01-01')),
  ).toMatch(/max_uses is 0: 1 \(Z1\).*Already expired: 1 \(Z1\)/);
});

test.each([
  [',', '', 'no rows'],
  ['\n', '', 'no rows'],
  [',', 'x', 'row 2: .* longer than 1 MB'],
  ['\n', 'x', 'row 2: over 10000 empty rows'],
  ['x\n', '', 'at least 970 more'],
])('millions of %j before %j are refused without being read', async (filler, end, message) => {
  const file = Buffer.concat([
    Buffer.from('customer_id,status\n'),
    Buffer.alloc(5e6, filler),
    Buffer.from(end),
  ]);
  let share = 0;
  const onProgress = (_stage, now) => (share = now);
  await expect(loadFile(api, 'collaborators', file, { onProgress })).rejects.toThrow(new RegExp(message));
  expect(share).toBeLessThan(0.1);
});
