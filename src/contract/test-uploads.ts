// The developer page's two calls. Each takes a form whose `image_data` is the picture.
import { type } from 'superstruct';
import { numeric, text } from './fields';
import type { Settings } from './settings';

export const uploadPath = ({ api }: Settings) => `${api.ocr}/upload_static_file`;
export const ocrPath = ({ api }: Settings) => `${api.ocr}/ocr_get_info_from_image`;

export const IMAGE_FIELD = 'image_data';
export const EXTENSION_HEADER = 'file-extention';
export const FOLDER_HEADER = 'sub-folder';

export const IMAGE_LIMIT = 5 * 1024 * 1024;
export const TOO_LARGE = 'Ảnh vượt quá giới hạn 5 MB.';
export const NOT_AN_IMAGE = 'Chỉ nhận ảnh JPEG, PNG hoặc WebP.';

export const StoredImage = type({ path: text, bytes: numeric });
export const RecognisedText = type({ text });
