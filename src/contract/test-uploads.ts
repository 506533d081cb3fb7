// The developer page's two calls. Each takes a form whose `image_data` is the picture.
import { type } from 'superstruct';
import { defineCall, Nothing } from './call';
import { numeric, text } from './fields';

export const IMAGE_FIELD = 'image_data';
export const EXTENSION_HEADER = 'file-extention';
export const FOLDER_HEADER = 'sub-folder';

export const IMAGE_LIMIT = 5 * 1024 * 1024;
export const TOO_LARGE = 'Ảnh vượt quá giới hạn 5 MB.';
export const NOT_AN_IMAGE = 'Chỉ nhận ảnh JPEG, PNG hoặc WebP.';

export const storeImage = defineCall({
  purpose: 'store a test picture',
  path: '{ocr}/upload_static_file',
  caller: 'customer',
  writes: true,
  form: true,
  sandbox: true,
  request: Nothing,
  answer: type({ path: text, bytes: numeric }),
});

export const readImageText = defineCall({
  purpose: 'read the text in a test picture',
  path: '{ocr}/ocr_get_info_from_image',
  caller: 'customer',
  form: true,
  sandbox: true,
  request: Nothing,
  answer: type({ text }),
});
