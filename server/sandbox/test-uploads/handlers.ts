import {
  FOLDER_HEADER,
  IMAGE_FIELD,
  IMAGE_LIMIT,
  NOT_AN_IMAGE,
  TOO_LARGE,
} from '../../../src/contract/test-uploads';
import * as calls from '../../../src/contract/test-uploads';
import { randomCode } from '../../platform/codes';
import { badRequest, success, refusal } from '../../platform/http/answers';
import { raw } from '../../platform/http/read';
import type { Call } from '../../platform/http/route';
import { sendJson } from '../../platform/http/send';
import { errorFields } from '../../platform/log';
import { recognise } from './ocr';

const KEPT_FOR_EACH_CUSTOMER = 10;
const FORM_OVERHEAD = 16 * 1024;

/** A file's first bytes, in hexadecimal. They decide its type, whatever the caller calls it. */
const SIGNATURES = { jpg: /^ffd8ff/, png: /^89504e470d0a1a0a/, webp: /^52494646.{8}57454250/ };

interface Image {
  bytes: Buffer;
  extension: string;
}

async function readImage({ http }: Call): Promise<Image> {
  const file = (await http.req.formData().catch(() => undefined))?.get(IMAGE_FIELD);
  if (!file || typeof file === 'string') throw badRequest(`Yêu cầu thiếu tệp ${IMAGE_FIELD}.`);
  if (file.size > IMAGE_LIMIT) throw refusal(TOO_LARGE);
  const bytes = Buffer.from(await file.arrayBuffer());
  const start = bytes.toString('hex', 0, 12);
  const [extension] = Object.entries(SIGNATURES).find(([, signature]) => signature.test(start)) ?? [];
  if (!extension) throw refusal(NOT_AN_IMAGE);
  return { bytes, extension };
}

async function store({ bytes, extension }: Image, { http, db, customer, now }: Call) {
  const folder = http.req.header(FOLDER_HEADER) || 'test';
  if (!/^[\w-]{1,50}$/.test(folder))
    throw badRequest(`${FOLDER_HEADER} chỉ gồm tối đa 50 chữ cái, chữ số và dấu gạch.`);
  const path = `${folder}/${randomCode('')}.${extension}`;
  await db
    .insertInto('test_uploads')
    .values({ customer_id: customer.id, path, base64: bytes.toString('base64'), created_at: now })
    .execute();
  const newest = db
    .selectFrom('test_uploads')
    .select('id')
    .where('customer_id', '=', customer.id)
    .orderBy('id', 'desc')
    .limit(KEPT_FOR_EACH_CUSTOMER);
  await db
    .deleteFrom('test_uploads')
    .where('customer_id', '=', customer.id)
    .where('id', 'not in', newest)
    .execute();
  return { path, bytes: bytes.length };
}

async function readText({ bytes }: Image, { config, log }: Call) {
  if (!config.ocrCommand) {
    throw refusal('Máy chủ này chưa có bộ nhận dạng chữ (OCR). Hãy cấu hình biến OCR_COMMAND.', {
      reason: 'NO_OCR_ENGINE',
    });
  }
  try {
    return { text: await recognise(config.ocrCommand, bytes) };
  } catch (error) {
    log('warn', 'OCR_COMMAND failed', errorFields(error));
    throw refusal('Bộ nhận dạng chữ (OCR) không đọc được ảnh này.');
  }
}

const LIMIT = IMAGE_LIMIT + FORM_OVERHEAD;

const withImage = (answer: (image: Image, call: Call) => Promise<object>) => async (call: Call) =>
  sendJson(call.http, success(await answer(await readImage(call), call)));

export const testUploads = [
  raw(calls.storeImage, withImage(store), LIMIT),
  raw(calls.readImageText, withImage(readText), LIMIT),
];
