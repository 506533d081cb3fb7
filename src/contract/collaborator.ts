import { pattern, string, type, unknown, type Infer } from 'superstruct';
import { defineCall, Nothing } from './call';
import { maybe, numeric, present, requiredText, text } from './fields';
import { PageRequest, pageShape } from './page';

/** The `detail.reason` with which every call refuses a customer who has not been admitted. */
export const NOT_COLLABORATOR = 'NOT_COLLABORATOR';
export const NO_REPORT = 'Lỗi xuất báo cáo!';

const MB = 1024 * 1024;
export const PHOTO_LIMITS = {
  /** Pixels, on the longest side. */
  side: 1920,
  /** A file that the customer picks. */
  pickedBytes: 20 * MB,
  /** A JPEG as it is sent. */
  sentBytes: 2 * MB,
  /** The square that stands for a photo in the list. */
  thumbnailSide: 96,
  thumbnailBytes: 16 * 1024,
  perUpload: 5,
  stored: 200,
};

export const PHOTO_FOLDERS = [
  { id: 'store', title: 'Điểm bán' },
  { id: 'document', title: 'Chứng từ' },
  { id: 'other', title: 'Ảnh khác' },
];

/** One segment of a path, which cannot lead out of its folder. */
export const isFileName = (name: string) => /^\w[\w.-]{0,99}$/.test(name);

export const Summary = type({
  fullname: text,
  referral_code: text,
  since: text,
  balance: numeric,
  month_orders: numeric,
  month_sales: numeric,
  month_commission: numeric,
});
export type Summary = Infer<typeof Summary>;

/** `id` is the file's name. */
export const Report = type({ id: present(text), title: text, orders: numeric, commission: numeric });
export type Report = Infer<typeof Report>;

/** `thumbnail` is a JPEG in base64, or blank for a photo that came without one. */
export const Photo = type({
  id: requiredText,
  folder: text,
  bytes: numeric,
  created_at: text,
  thumbnail: text,
});
export type Photo = Infer<typeof Photo>;

const EVENTS = '{collaborator}/events';
const OnePhoto = type({ id: pattern(string(), /^\d{1,15}$/) });
/** Good for one file. Blank where there is no such file. */
const FileToken = type({ token: present(text) });
const WithToken = type({ token: string() });

export const getSummary = defineCall({
  purpose: 'open the collaborator area',
  path: EVENTS,
  event: 'get_summary',
  caller: 'collaborator',
  request: Nothing,
  answer: Summary,
});

export const listReports = defineCall({
  purpose: 'see the monthly reports',
  path: EVENTS,
  event: 'get_reports',
  caller: 'collaborator',
  request: PageRequest,
  answer: pageShape(Report),
});

export const getReportToken = defineCall({
  purpose: 'ask for a report’s file',
  path: EVENTS,
  event: 'get_report_token',
  caller: 'collaborator',
  request: type({ id: string() }),
  answer: FileToken,
});

export const downloadReport = defineCall({
  purpose: 'download a report',
  method: 'GET',
  path: '{collaborator}/reports/:name',
  caller: 'report link',
  file: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  request: WithToken,
  answer: unknown(),
});

export const listPhotos = defineCall({
  purpose: 'see the uploaded photos',
  path: EVENTS,
  event: 'get_photos',
  caller: 'collaborator',
  request: PageRequest,
  answer: pageShape(Photo),
});

export const getPhotoToken = defineCall({
  purpose: 'ask for a photo’s file',
  path: EVENTS,
  event: 'get_photo_token',
  caller: 'collaborator',
  request: OnePhoto,
  answer: FileToken,
});

export const downloadPhoto = defineCall({
  purpose: 'look at a photo',
  method: 'GET',
  path: '{collaborator}/photos/:name',
  caller: 'photo link',
  file: 'image/jpeg',
  request: WithToken,
  answer: unknown(),
});

export const deletePhoto = defineCall({
  purpose: 'delete a photo',
  path: EVENTS,
  event: 'delete_photo',
  caller: 'collaborator',
  writes: true,
  request: OnePhoto,
  answer: unknown(),
});

export const uploadPhotos = defineCall({
  purpose:
    'upload photos, as `file_1` and so on, with `thumbnail_1` and so on where the API lists `photo_thumbnail`',
  path: '{collaborator}/upload',
  caller: 'collaborator',
  writes: true,
  form: true,
  request: type({ folder: string(), number_of_file: string(), email: text }),
  // `added` leaves out the photos that the folder already held.
  answer: maybe(type({ added: maybe(numeric) })),
});
