import { unknown } from 'superstruct';
import { settings } from '../../src/config/settings';
import {
  collaboratorPaths,
  FileToken,
  isFileName,
  NOT_COLLABORATOR,
  Photo,
  Report,
  Summary,
} from '../../src/contract/collaborator';
import { isRecord } from '../../src/contract/json';
import { pageShape } from '../../src/contract/page';
import { readDetail } from '../../src/http/answer';
import { apiUrl } from '../../src/http/post';
import { upload } from '../../src/http/upload';
import { callEvent, callForEnvelope, sendSignedIn } from '../../src/session/call';
import { customer } from '../../src/session/store';

const paths = collaboratorPaths(settings);

/** False for a customer who has not been admitted. */
export async function getSummary(): Promise<Summary | false> {
  const answer = await callForEnvelope(paths.events, { type_request: 'get_summary', data: {} });
  return isRecord(answer.detail) && answer.detail.reason === NOT_COLLABORATOR
    ? false
    : readDetail(answer, Summary);
}

export const getReports = (page: number) =>
  callEvent(paths.events, 'get_reports', { page }, pageShape(Report));
export const getPhotos = (page: number) => callEvent(paths.events, 'get_photos', { page }, pageShape(Photo));
export const deletePhoto = (id: string) => callEvent(paths.events, 'delete_photo', { id }, unknown());

/** An address that works for a short while; '' where there is no such file. */
export async function fileUrl(kind: 'report' | 'photo', id: string): Promise<string> {
  if (!isFileName(id)) return '';
  const { token } = await callEvent(paths.events, `get_${kind}_token`, { id }, FileToken);
  return token && apiUrl(`${paths[`${kind}s`]}${id}?token=${encodeURIComponent(token)}`);
}

export async function uploadPhotos(folder: string, photos: Blob[], onProgress: (share: number) => void) {
  const form = new FormData();
  form.append('folder', folder);
  form.append('number_of_file', String(photos.length));
  form.append('email', customer.value?.email ?? '');
  photos.forEach((photo, index) => form.append(`file_${index + 1}`, photo, 'image.jpg'));
  readDetail(await sendSignedIn((headers) => upload(paths.upload, form, headers, onProgress)), unknown());
}
