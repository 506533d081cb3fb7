import { call } from 'telco-webview/kit';
import { settings } from '../../src/config/settings';
import { callPath } from '../../src/contract/call';
import { isFileName, NOT_COLLABORATOR, type Summary } from '../../src/contract/collaborator';
import * as calls from '../../src/contract/collaborator';
import { isRecord } from '../../src/contract/json';
import { readDetail } from '../../src/http/answer';
import { apiUrl } from '../../src/config/environment';
import { upload } from '../../src/http/upload';
import { callForEnvelope, sendSignedIn } from '../../src/session/call';
import { apiOffers, customer } from '../../src/session/store';
import type { Shrunk } from './photos/shrink';

const FILES = {
  report: { ask: calls.getReportToken, download: calls.downloadReport },
  photo: { ask: calls.getPhotoToken, download: calls.downloadPhoto },
};

/** False for a customer who has not been admitted. */
export async function getSummary(): Promise<Summary | false> {
  const answer = await callForEnvelope(calls.getSummary, {});
  return isRecord(answer.detail) && answer.detail.reason === NOT_COLLABORATOR
    ? false
    : readDetail(calls.getSummary, answer);
}

export const getReports = (page: number) => call(calls.listReports, { page });
export const getPhotos = (page: number) => call(calls.listPhotos, { page });
export const deletePhoto = (id: string) => call(calls.deletePhoto, { id });

/** An address that works for a short while; '' where there is no such file. */
export async function fileUrl(kind: 'report' | 'photo', id: string): Promise<string> {
  if (!isFileName(id)) return '';
  const { token } = await call(FILES[kind].ask, { id });
  const path = callPath(FILES[kind].download, settings).replace(':name', id);
  return token && apiUrl(`${path}?token=${encodeURIComponent(token)}`);
}

/** Gives the number of photos that were new to the folder. */
export async function uploadPhotos(folder: string, photos: Shrunk[], onProgress: (share: number) => void) {
  const form = new FormData();
  form.append('folder', folder);
  form.append('number_of_file', String(photos.length));
  form.append('email', customer.value?.email ?? '');
  photos.forEach(({ jpeg, thumbnail }, index) => {
    form.append(`file_${index + 1}`, jpeg, 'image.jpg');
    if (thumbnail && apiOffers('photo_thumbnail'))
      form.append(`thumbnail_${index + 1}`, thumbnail, 'image.jpg');
  });
  const detail = readDetail(
    calls.uploadPhotos,
    await sendSignedIn((headers) => upload(calls.uploadPhotos, form, headers, onProgress)),
  );
  return detail?.added ?? photos.length;
}
