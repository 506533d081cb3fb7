import { createHash } from 'node:crypto';
import { PHOTO_FOLDERS, PHOTO_LIMITS } from '../../../src/contract/collaborator';
import { isEmail } from '../../../src/contract/rules/email';
import { jpegSize } from '../../../src/contract/rules/jpeg';
import { profileOf } from '../../platform/auth/guards';
import { badRequest, success, refusal } from '../../platform/http/answers';
import { BODY_LIMIT, type Call } from '../../platform/http/route';
import { sendJson } from '../../platform/http/send';
import { lockCustomer } from '../../platform/http/write';
import { inTransaction } from '../../platform/services';
import { photosOf } from './photos';

const { perUpload, sentBytes, side, stored, thumbnailBytes, thumbnailSide } = PHOTO_LIMITS;

export const UPLOAD_LIMIT = perUpload * (sentBytes + thumbnailBytes) + BODY_LIMIT;

/** Judged by its bytes: a file's name and type are the sender's word. */
async function readPhoto(file: unknown, number: number) {
  if (!(file instanceof Blob)) throw badRequest(`Yêu cầu thiếu trường file_${number}.`);
  if (file.size > sentBytes) throw refusal(`Ảnh thứ ${number} vượt quá ${sentBytes / 1024 / 1024} MB.`);
  const content = await file.arrayBuffer();
  const size = jpegSize(new DataView(content));
  if (!size) throw refusal(`Ảnh thứ ${number} không phải là ảnh JPEG.`);
  if (Math.max(size.width, size.height) > side)
    throw refusal(`Ảnh thứ ${number} có cạnh dài hơn ${side} điểm ảnh.`);
  const jpeg = Buffer.from(content);
  return { jpeg, bytes: jpeg.length, digest: createHash('sha256').update(jpeg).digest('base64url') };
}

async function readThumbnail(file: unknown, number: number) {
  if (file === undefined) return undefined;
  const content = file instanceof Blob && file.size <= thumbnailBytes && (await file.arrayBuffer());
  const size = content && jpegSize(new DataView(content));
  if (!size || Math.max(size.width, size.height) > thumbnailSide)
    throw badRequest(`Trường thumbnail_${number} không hợp lệ.`);
  return Buffer.from(content);
}

async function readForm({ http }: Call) {
  const form = await http.req.parseBody().catch(() => {
    throw badRequest('Nội dung yêu cầu không đúng định dạng.');
  });
  const { email = '' } = form;
  const folder = PHOTO_FOLDERS.find(({ id }) => id === form.folder)?.id;
  const count = Object.keys(form).filter((name) => name.startsWith('file_')).length;
  if (!folder) throw badRequest('Trường folder không hợp lệ.');
  if (typeof email !== 'string' || (email && !isEmail(email))) throw badRequest('Trường email không hợp lệ.');
  if (!count || form.number_of_file !== String(count))
    throw badRequest('Trường number_of_file không hợp lệ.');
  if (count > perUpload) throw refusal(`Mỗi lần chỉ tải lên được tối đa ${perUpload} ảnh.`);
  const photos = [];
  for (let number = 1; number <= count; number++) {
    photos.push({
      photo: { folder, email, ...(await readPhoto(form[`file_${number}`], number)) },
      thumbnail: await readThumbnail(form[`thumbnail_${number}`], number),
    });
  }
  return photos;
}

/** All or nothing. A photo that its folder already holds is kept once, so sending again is safe. */
export async function receiveUpload(call: Call): Promise<Response> {
  const customer = await profileOf(call);
  const photos = await readForm(call);
  const added = await inTransaction(call, async ({ db, now }) => {
    await lockCustomer(db, customer.id);
    const rows = await db
      .insertInto('collaborator_photos')
      .values(photos.map(({ photo }) => ({ ...photo, customer_id: customer.id, created_at: now })))
      .onConflict((conflict) => conflict.doNothing())
      .returning(['id', 'digest'])
      .execute();
    if ((await photosOf(db, customer.id).select('id').execute()).length > stored) {
      throw refusal(`Mỗi cộng tác viên lưu được tối đa ${stored} ảnh. Quý khách vui lòng xóa bớt ảnh cũ.`);
    }
    for (const { id, digest } of rows) {
      const jpeg = photos.find(({ photo }) => photo.digest === digest)?.thumbnail;
      if (jpeg) await db.insertInto('photo_thumbnails').values({ photo_id: id, jpeg }).execute();
    }
    return rows.length;
  });
  return sendJson(call.http, success({ number_of_file: photos.length, added }));
}
