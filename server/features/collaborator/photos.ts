import type { Photo } from '../../../src/contract/collaborator';
import * as calls from '../../../src/contract/collaborator';
import type { Page } from '../../../src/contract/page';
import { formatDateTime } from '../../../src/contract/rules/dates';
import type { Database } from '../../platform/database/tables';
import { failure, refusal } from '../../platform/http/answers';
import { pageOf } from '../../platform/http/paging';
import { read } from '../../platform/http/read';
import type { FileOwner } from '../../platform/http/callers';
import type { Call } from '../../platform/http/route';
import { send } from '../../platform/http/send';
import { write } from '../../platform/http/write';
import { fileToken } from './file-tokens';

const NO_PHOTO = 'Không tìm thấy ảnh.';

export const photosOf = (db: Database, customerId: string) =>
  db.selectFrom('collaborator_photos').where('customer_id', '=', customerId);

export const listPhotos = read(calls.listPhotos, async (data, { db, customer }): Promise<Page<Photo>> => {
  const query = photosOf(db, customer.id)
    .leftJoin('photo_thumbnails as small', 'small.photo_id', 'id')
    .select(['id', 'folder', 'bytes', 'created_at', 'small.jpeg as thumbnail'])
    .orderBy('id', 'desc');
  const { rows, hasMore } = await pageOf(query, data);
  const items = rows.map((row) => ({
    ...row,
    id: String(row.id),
    created_at: formatDateTime(row.created_at),
    thumbnail: row.thumbnail?.toString('base64') ?? '',
  }));
  return { items, has_more: hasMore };
});

export const getPhotoToken = read(calls.getPhotoToken, async ({ id }, call) => {
  const photo = await photosOf(call.db, call.customer.id)
    .select('id')
    .where('id', '=', Number(id))
    .executeTakeFirst();
  if (!photo) throw refusal(NO_PHOTO);
  return fileToken(call, 'photo', id);
});

export const deletePhoto = write(calls.deletePhoto, async ({ id }, { db, customer }) => {
  await db
    .deleteFrom('collaborator_photos')
    .where((where) => where.and({ customer_id: customer.id, id: Number(id) }))
    .execute();
});

export async function sendPhoto({ db, http, ownerId, name }: Call<FileOwner>): Promise<Response> {
  const photo = await photosOf(db, ownerId).select('jpeg').where('id', '=', Number(name)).executeTakeFirst();
  if (!photo) throw failure(404, NO_PHOTO);
  return send(http, new Uint8Array(photo.jpeg), 200, {
    'Content-Type': 'image/jpeg',
  });
}
