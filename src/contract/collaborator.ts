import { type, type Infer } from 'superstruct';
import { numeric, text } from './fields';
import type { Settings } from './settings';

export const collaboratorPaths = ({ api: { collaborator: base } }: Settings) => ({
  events: `${base}/events`,
  upload: `${base}/upload`,
  /** A file's name follows, and then `?token=`. */
  reports: `${base}/reports/`,
  /** A photo's id follows, and then `?token=`. */
  photos: `${base}/photos/`,
});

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
export const Report = type({ id: text, title: text, orders: numeric, commission: numeric });
export type Report = Infer<typeof Report>;

export const Photo = type({ id: text, folder: text, bytes: numeric, created_at: text });
export type Photo = Infer<typeof Photo>;

export const FileToken = type({ token: text });
