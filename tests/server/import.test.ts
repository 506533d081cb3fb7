import { describe, expect, test } from 'vitest';
import { customerPath } from '../support/paths';
import { useApi } from './harness';
import { loadFile } from './load-file';
import { standalone } from './orders';

const api = useApi();

const load = (kind, file) => loadFile(api, kind, file);
const ask = async (type, data = {}) => (await (await api.signIn()).service(type, data)).detail;

const HEADER = 'package_id,name,devices,months,price';
const CLEAN = `${HEADER}\n3901,Gói một máy,1,3,60000\n3903,"Gói nhà, năm máy",5,12,1250000\n`;
const OFFERED = [
  {
    SubServiceId: 3901,
    SubServiceName: 'Gói một máy',
    SalesPolicyServices: [{ PrePaid: 3, PriceVAT: 60_000 }],
  },
  {
    SubServiceId: 3903,
    SubServiceName: 'Gói nhà, năm máy',
    SalesPolicyServices: [{ PrePaid: 12, PriceVAT: 1_250_000 }],
  },
];
const separated = (by) => CLEAN.replace(/,(?! )/g, by);

describe('packages', () => {
  test.each([
    ['clean', CLEAN],
    ['with a byte-order mark and CRLF', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
    [
      'with semicolons and grouped prices',
      separated(';').replace('1250000', '1.250.000').replace('60000', '60.000 ₫'),
    ],
    ["with Excel's separator line", `sep=;\n${separated(';')}`],
    ['as UTF-16 with tabs', Buffer.from(`\ufeff${separated('\t')}`, 'utf16le')],
    ['as big-endian UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16()],
    ['with a title and blank rows', `Bảng giá; tháng 1,,,,\n\n${CLEAN.replaceAll('\n', '\n,,,,\n\n')}`],
    ['with other headings', CLEAN.replace(HEADER, 'Mã gói, NAME ,Devices,Số tháng,Giá (VNĐ)')],
    ['with an empty first and last column', CLEAN.replace(/^.+$/gm, ',$&,')],
    ['with combining marks', CLEAN.normalize('NFD')],
  ])('a file %s', async (_name, file) => {
    await load('packages', `${HEADER}\n1,Gói cũ,1,1,1000`);
    expect(await load('packages', file)).toBe('Imported packages: 2, plans: 2. Withdrawn: 1.');
    expect(await ask('get_list_sa_services')).toMatchObject(OFFERED);
  });

  test.each([
    ['', 'No header row'],
    [HEADER, 'no rows'],
    [CLEAN.replace('price', 'cost'), 'lacks these columns: price'],
    [CLEAN.replace('price', 'price,Giá'), 'Two columns'],
    [`Title\n\n${CLEAN}7,,1,x,2000`, /row 6: name is empty.\n {2}row 6: months "x" must be a whole number/],
    [`${CLEAN}7,#N/A,1,1,2000`, 'row 4: name "#N/A" is a spreadsheet'],
    [`${CLEAN}7,Gói,1,1,1,250,000`, 'row 4: has more cells'],
    [`${CLEAN}3901,Gói một máy,1,3,70000`, 'row 4: the 3-month plan of package 3901 is already in row 2'],
    [`${CLEAN}3901,Gói khác,1,6,70000`, 'row 4: package 3901 is described differently in row 2'],
    [`${CLEAN}7,"Gói,1,1,2000\n8,Gói,1,1,2000`, 'row 4: a quotation mark is never closed'],
    [Buffer.from(CLEAN, 'latin1'), /Line 2 is not Unicode.*CSV UTF-8/],
    ['PK\x03\x04', 'workbook'],
  ])('mistake %# is named, and nothing is loaded', async (file, message) => {
    await load('packages', CLEAN);
    await expect(load('packages', file)).rejects.toThrow(message);
    expect(await ask('get_list_sa_services')).toMatchObject(OFFERED);
  });

  test('a column that is not understood is named', async () => {
    expect(await load('packages', CLEAN.replace('price', 'price,titel'))).toContain(
      'Ignored columns: "titel"',
    );
  });

  test('an order keeps its price when the list changes', async () => {
    await load('packages', `${HEADER}\n3903,Gói,5,3,90000`);
    const customer = await api.signIn();
    const { detail } = await customer.service('create_sa_order', standalone(customer.phone));
    await load('packages', `${HEADER}\n3901,Gói,1,3,20000`);
    await api.pay(detail.order_id);
    expect((await customer.service('order_history')).detail).toMatchObject([
      { totalCost: 90_000, paymentStatus: 'SUCCESS' },
    ]);
  });
});

describe('contracts', () => {
  const file = (customer, tail = '', cells = '') =>
    `contract_no;customer_id;fullname;phone;address${tail}\n="007${customer.customerId}";${customer.customerId};Khách Mẫu;912345678;Số 1, Hà Nội${cells}`;

  test('reach their customer, with leading zeros', async () => {
    const customer = await api.signIn();
    await load('contracts', file(customer, ';CCCD', ';1000000001'));
    expect((await customer.service('get_list_contracts')).detail).toMatchObject([
      {
        ObjContract: `007${customer.customerId}`,
        PhoneSMS: '0912345678',
        IdNumber: '001000000001',
        BillingAddress: 'Số 1, Hà Nội',
      },
    ]);
  });

  test('are updated by number, keeping what the file has no column for', async () => {
    const customer = await api.signIn();
    await load('contracts', file(customer, ';Trạng thái', ';TẠM NGƯNG'));
    await load('contracts', file(customer).replace('Số 1', 'Số 2'));
    expect((await customer.service('get_list_contracts')).detail).toMatchObject([
      { StatusName: 'Tạm ngưng', BillingAddress: 'Số 2, Hà Nội' },
    ]);
  });

  test('refuse a phone that the spreadsheet shortened', async () => {
    const shortened = file(await api.signIn()).replace('912345678', '8,49123E+10');
    await expect(load('contracts', shortened)).rejects.toThrow(/row 2: phone .* Format the column as Text/);
  });
});

describe('locations', () => {
  const ward = { Code: '00007', FullName: 'Xã Mẫu' };
  const province = { Code: '05', FullName: 'Tỉnh Mẫu' };
  const districts = [
    { Code: '006', FullName: 'Huyện Mẫu', Ward: [ward] },
    { Code: '008', FullName: 'Huyện Đảo', Ward: null },
  ];

  test.each([
    ['three-level JSON', JSON.stringify([{ ...province, District: districts }]), 6],
    ['two-level JSON', `\ufeff${JSON.stringify([{ ...province, Wards: [ward] }])}`, 0],
    [
      'three-level CSV',
      'Tỉnh Thành Phố,Mã TP,Quận Huyện,Mã QH,Phường Xã,Mã PX\nTỉnh Mẫu,05,Huyện Mẫu,006,Xã Mẫu,00007',
      6,
    ],
    ['two-level CSV', 'province_id,province_name,ward_id,ward_name\n5,Tỉnh Mẫu,7,Xã Mẫu', 0],
  ])(
    '%s takes the place of the built-in units, and can be given streets',
    async (_name, file, districtId) => {
      await load('locations', file);
      await load(
        'streets',
        `province_id,district_id,ward_id,street_id,street_name\n5,${districtId},7,1,Đường Mẫu`,
      );
      const ids = { provinceId: 5, districtId, wardId: 7 };
      expect((await ask('get_location_provinces')).provinces).toEqual([
        { provinceId: 5, provinceName: 'Tỉnh Mẫu' },
      ]);
      expect((await ask('get_location_wards', ids)).wards).toEqual([{ wardId: 7, wardName: 'Xã Mẫu' }]);
      expect((await ask('get_location_streets', ids)).streets).toEqual([
        { streetId: 1, streetName: 'Đường Mẫu' },
      ]);
      const { detail } = await (await api.signIn()).event(customerPath(api.settings), 'get_info');
      expect(detail.capabilities.includes('no_districts')).toBe(districtId === 0);
    },
  );

  test.each([
    [
      'locations',
      JSON.stringify([{ ...province, Wards: [ward, {}] }]),
      'province no. 1, ward no. 2: needs a Code',
    ],
    ['locations', JSON.stringify([{ ...province, Wards: [ward, ward] }]), 'the ward code 7 is already in'],
    ['locations', '{}', 'must hold a list of provinces'],
    ['locations', '[]', 'holds no wards'],
    ['locations', '[\n{"Code": 1,}]', 'not valid JSON on line 2'],
    [
      'streets',
      'province_id,ward_id,street_id,street_name\n5,99,1,Đường Mẫu',
      'row 2: province 5, district 0 has no ward 99',
    ],
  ])('a mistake in %s is placed: %#', (kind, file, message) =>
    expect(load(kind, file)).rejects.toThrow(message),
  );
});
