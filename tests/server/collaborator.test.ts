import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { creditReferrer, reverseReferral } from '../../server/features/commission/referrals';
import { defaultSettings } from '../../src/contract/default-settings';
import { jpegHeader } from '../support/jpeg';
import { collaboratorPaths } from '../support/paths';
import { useApi } from './harness';
import { loadFile } from './load-file';

const api = useApi();
const paths = collaboratorPaths(defaultSettings);
const ask = (customer, type, data = {}) => customer.event(paths.events, type, data);
const admit = (customer, status = 'active') =>
  loadFile(api, 'collaborators', `customer_id,status\n${customer.customerId},${status}`);
const fileUrl = async (customer, kind, id) =>
  `${paths[`${kind}s`]}${id}?token=${(await ask(customer, `get_${kind}_token`, { id })).detail.token}`;
const statusOf = async (url) => (await api.app.request(url)).status;

async function collaborator() {
  const customer = await api.signIn();
  await admit(customer);
  return customer;
}

function upload(customer, files, fields = {}) {
  const form = new FormData();
  const all = { folder: 'store', number_of_file: files.length, email: 'a@example.com', ...fields };
  for (const [name, value] of Object.entries(all))
    form.append(name, value instanceof Blob ? value : String(value));
  files.forEach((file, index) =>
    form.append(`file_${index + 1}`, new Blob([file], { type: 'image/jpeg' }), 'image.jpg'),
  );
  return customer.post(paths.upload, form);
}

test('only those whom the operator admits get in, until they are suspended', async () => {
  const customer = await api.signIn();
  const outside = { status: 0, detail: { reason: 'NOT_COLLABORATOR' } };
  expect(await ask(customer, 'get_summary')).toMatchObject(outside);
  expect(await upload(customer, [jpegHeader(1, 1)])).toMatchObject(outside);
  await admit(customer);
  expect((await ask(customer, 'get_summary')).detail).toMatchObject({
    fullname: customer.fullname,
    balance: 0,
  });
  await admit(customer, 'Tạm ngưng');
  expect(await ask(customer, 'get_reports')).toMatchObject(outside);
});

describe('reports', () => {
  const MARCH = 'hoa-hong-2024-03.xlsx';

  async function earner(orderCode = 'DH') {
    const customer = await collaborator();
    const { customerId } = customer;
    const times = [
      '2024-02-29T23:59:59',
      '2024-03-01T00:00:00',
      '2024-03-31T23:59:59',
      '2024-04-01T00:00:00',
    ];
    for (const [index, time] of times.entries()) {
      await creditReferrer(
        { ...api.services, now: Date.parse(`${time}+07:00`) },
        {
          referrerId: customerId,
          buyerId: customerId,
          orderCode: `${orderCode}${index}${customerId}`,
          total: 100_000,
        },
      );
    }
    return customer;
  }

  test("months are Vietnam's, newest first, and paged", async () => {
    const customer = await earner();
    expect((await ask(customer, 'get_reports', { page_size: 2 })).detail).toMatchObject({
      items: [
        { id: 'hoa-hong-2024-04.xlsx', orders: 1 },
        { id: MARCH, orders: 2, commission: 10_000 },
      ],
      has_more: true,
    });
    expect((await ask(customer, 'get_reports', { page: 2, page_size: 2 })).detail).toMatchObject({
      items: [{ orders: 1 }],
      has_more: false,
    });
  });

  const sheetOf = async (response) =>
    strFromU8(unzipSync(new Uint8Array(await response.arrayBuffer()))['xl/worksheets/sheet1.xml']);

  test("the file's total is the screen's: payouts stand apart, and a cancelled order is not counted", async () => {
    const customer = await earner();
    const { customerId } = customer;
    const now = Date.parse('2024-03-15T00:00:00+07:00');
    await reverseReferral({ ...api.services, now }, `DH1${customerId}`);
    const payout = { kind: 'payout', reference: customerId, buyer_phone: '', order_total: 0, amount: -7_000 };
    await api.db
      .insertInto('commission_entries')
      .values({ ...payout, customer_id: customerId, created_at: now })
      .execute();
    expect((await ask(customer, 'get_reports')).detail.items[1]).toMatchObject({
      id: MARCH,
      orders: 1,
      commission: 5_000,
    });
    const sheet = await sheetOf(await api.app.request(await fileUrl(customer, 'report', MARCH)));
    const totals = sheet.split('<row').filter((row) => row.includes('Tổng'));
    expect(totals.map((row) => row.match(/-?\d+(?=<\/v>)/g))).toEqual([
      ['100000', '5000'],
      ['0', '-7000'],
    ]);
  });

  test('a report keeps Vietnamese, and text that looks like a formula or markup stays text', async () => {
    const response = await api.app.request(await fileUrl(await earner('=1+1<f>\u0001'), 'report', MARCH));
    expect(response.headers.get('Content-Disposition')).toBe(`attachment; filename="${MARCH}"`);
    expect(response.headers.get('Cache-Control')).toBe('no-store');
    const sheet = await sheetOf(response);
    expect(sheet).toContain('>Hoa hồng tháng 03/2024<');
    expect(sheet.match(/t="inlineStr"[^>]*><is><t>=1\+1&lt;f&gt;_x0001_[12]KH/g)).toHaveLength(2);
    expect(sheet).not.toContain('<f>');
    expect(sheet).toMatch(/<v>45352<\/v>.*Tổng cộng.*<v>200000<\/v>.*<v>10000<\/v>/);
  });

  test.each(['../x', 'hoa-hong-2024-05.xlsx', `../${MARCH}`, ''])('there is no report "%s"', async (id) => {
    expect(await ask(await earner(), 'get_report_token', { id })).toMatchObject({
      status: 0,
      msg: 'Lỗi xuất báo cáo!',
    });
  });

  test('a link opens one file, for two minutes, while its owner is admitted', async () => {
    const customer = await earner();
    const url = await fileUrl(customer, 'report', MARCH);
    for (const other of [
      url.replace('-03.', '-04.'),
      url.split('?')[0],
      url.replace('reports', 'photos'),
      url.replace(/=.*/, `=${customer.webToken}`),
    ]) {
      expect(await statusOf(other)).toBe(401);
    }
    await admit(customer, 'suspended');
    expect(await statusOf(url)).toBe(401);
    await admit(customer);
    expect(await statusOf(url)).toBe(200);
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 181_000 });
    onTestFinished(() => void vi.useRealTimers());
    expect(await statusOf(url)).toBe(401);
  });
});

describe('photos', () => {
  const photos = async (customer) => (await ask(customer, 'get_photos')).detail.items;
  const some = (count, name = '') =>
    Array.from({ length: count }, (_, index) => jpegHeader(8, 8, name + index));

  test('a photo sent twice is kept once, comes back whole, and is for its owner alone', async () => {
    const [owner, other] = [await collaborator(), await collaborator()];
    const jpeg = jpegHeader(1920, 1080);
    expect(
      (await Promise.all([upload(owner, [jpeg]), upload(owner, [jpeg, jpeg])])).map(({ status }) => status),
    ).toEqual([1, 1]);
    const [{ id }, ...more] = await photos(owner);
    expect([more, await photos(other)]).toEqual([[], []]);
    expect((await ask(other, 'get_photo_token', { id })).status).toBe(0);
    await ask(other, 'delete_photo', { id });
    const response = await api.app.request(await fileUrl(owner, 'photo', id));
    expect(Buffer.from(await response.arrayBuffer())).toEqual(jpeg);
    await ask(owner, 'delete_photo', { id });
    expect(await photos(owner)).toEqual([]);
  });

  test('an upload says how many of its photos were new', async () => {
    const owner = await collaborator();
    const [first, second] = some(2);
    expect((await upload(owner, [first, second, first])).detail.added).toBe(2);
    expect([(await upload(owner, [second])).detail.added, (await photos(owner)).length]).toEqual([0, 2]);
  });

  test('a thumbnail is listed with its own photo, and is deleted with it', async () => {
    const owner = await collaborator();
    const small = jpegHeader(96, 96);
    await upload(owner, some(2), { thumbnail_2: new Blob([small]) });
    const [second, first] = await photos(owner);
    expect([first.thumbnail, second.thumbnail]).toEqual(['', small.toString('base64')]);
    await ask(owner, 'delete_photo', { id: second.id });
    expect(await api.db.selectFrom('photo_thumbnails').selectAll().execute()).toEqual([]);
  });

  test.each([
    ['a thumbnail that is text', some(1), { thumbnail_1: 'x' }, 'thumbnail_1'],
    ['a thumbnail that is no JPEG', some(1), { thumbnail_1: new Blob(['<svg>']) }, 'thumbnail_1'],
    ['a large thumbnail', some(1), { thumbnail_1: new Blob([jpegHeader(97, 96)]) }, 'thumbnail_1'],
    ['a page named as a photo', [...some(1), '<html>'], {}, 'Ảnh thứ 2 không phải là ảnh JPEG'],
    ['a cut-off file', [jpegHeader(8, 8).subarray(0, 9)], {}, 'không phải là ảnh JPEG'],
    ['a side over 1920', [jpegHeader(8, 1921)], {}, '1920'],
    ['a file over 2 MB', [jpegHeader(8, 8, 'x'.repeat(2 ** 21))], {}, '2 MB'],
    ['six files', some(6), {}, 'tối đa 5 ảnh'],
    ['no file', [], {}, 'number_of_file'],
    ['a wrong count', some(2), { number_of_file: 1 }, 'number_of_file'],
    ['an unknown folder', some(1), { folder: '../x' }, 'folder'],
    ['a bad e-mail', some(1), { email: 'a@' }, 'email'],
  ])('%s is refused, and nothing is stored', async (_name, files, fields, message) => {
    const customer = await collaborator();
    expect((await upload(customer, files, fields)).msg).toContain(message);
    expect(await photos(customer)).toEqual([]);
  });

  test('uploads at the same moment cannot pass 200 photos', async () => {
    const customer = await collaborator();
    const answers = await Promise.all(
      Array.from({ length: 42 }, (_, round) => upload(customer, some(5, `${round}/`))),
    );
    expect(answers.filter(({ msg }) => msg.includes('tối đa 200 ảnh'))).toHaveLength(2);
  });
});
