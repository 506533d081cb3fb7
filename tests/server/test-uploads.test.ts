import { PNG } from 'pngjs';
import { expect, onTestFinished, test } from 'vitest';
import { IMAGE_LIMIT } from '../../src/contract/test-uploads';
import { ocrPath, uploadPath } from '../support/paths';
import { startApi, useApi } from './harness';

const api = useApi();
const PICTURE = PNG.sync.write(new PNG({ width: 4, height: 4 }));

function form(bytes = PICTURE, field = 'image_data') {
  const data = new FormData();
  data.append(field, new Blob([bytes]), 'image.png');
  return data;
}
const uploadsOf = ({ customerId }) =>
  api.db.selectFrom('test_uploads').selectAll().where('customer_id', '=', customerId).orderBy('id').execute();

test('an upload is stored whole, under its real type, and only the last ten are kept', async () => {
  const customer = await api.signIn();
  const paths = [];
  for (let count = 0; count < 11; count++) {
    const headers = { 'sub-folder': 'cards', 'file-extention': 'html' };
    paths.push((await customer.post(uploadPath(api.settings), form(), headers)).detail.path);
  }
  expect(paths[0]).toMatch(/^cards\/\w+\.png$/);
  const rows = await uploadsOf(customer);
  expect(rows.map(({ path }) => path)).toEqual(paths.slice(1));
  expect(Buffer.from(rows[0].base64, 'base64')).toEqual(PICTURE);
});

test.each([
  ['what is no picture', () => form(Buffer.from('<svg/>')), {}],
  ['too large a picture', () => form(Buffer.concat([PICTURE], IMAGE_LIMIT + 1)), {}],
  ['another field', () => form(PICTURE, 'file'), {}],
  ['a body that is no form', () => '{}', {}],
  ['a folder with a path', form, { 'sub-folder': '../x' }],
])('refuses %s', async (_name, body, headers) => {
  const customer = await api.signIn();
  const { status, http } = await customer.post(uploadPath(api.settings), body(), headers);
  expect([status, http < 500]).toEqual([0, true]);
  expect(await uploadsOf(customer)).toEqual([]);
});

test('an upload needs a session', async () => {
  expect((await api.post(uploadPath(api.settings), form())).http).toBe(401);
});

test.each([
  ['', { status: 0, detail: { reason: 'NO_OCR_ENGINE' } }],
  ['wc -c', { status: 1, detail: { text: String(PICTURE.length) } }],
  ['no-such-ocr-program', { status: 0, msg: expect.stringContaining('không đọc được') }],
])('OCR with the command "%s"', async (OCR_COMMAND, answer) => {
  const own = await startApi({ env: { OCR_COMMAND } });
  onTestFinished(own.close);
  expect(await (await own.signIn()).post(ocrPath(own.settings), form())).toMatchObject(answer);
});
