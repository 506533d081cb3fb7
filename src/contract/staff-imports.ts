// Imports through the staff console.
import { array, boolean, enums, integer, pattern, string, type, type Infer } from 'superstruct';
import { hasArea, type Area } from './areas';
import { defineCall } from './call';
import type { Settings } from './settings';
import { STAFF_API, typed } from './staff';

/** A larger file goes through `telco-webview import`. */
export const LARGEST_UPLOAD_MB = 20;
export const UPLOAD_TOO_LARGE = `Tệp lớn hơn ${LARGEST_UPLOAD_MB} MB. Hãy chia nhỏ tệp, hoặc nhập bằng lệnh telco-webview import.`;

const forCatalogue = (label: string, ...areas: Area[]) => ({ label, areas, role: 'catalogue' }) as const;
const forFinance = (label: string, ...areas: Area[]) => ({ label, areas, role: 'finance' }) as const;

/** Every kind of import, with its name in the console, the areas that use it and the role that may load it. Money is finance's alone. */
export const UPLOADS = {
  packages: forCatalogue('Bảng giá gói dịch vụ', 'purchase'),
  promotions: forCatalogue('Mã giảm giá', 'purchase', 'shop'),
  products: forCatalogue('Sản phẩm', 'shop'),
  offers: forCatalogue('Ưu đãi của đối tác', 'commission'),
  'offer-codes': forCatalogue('Mã ưu đãi của đối tác', 'commission'),
  articles: forCatalogue('Bài viết', 'care'),
  survey: forCatalogue('Câu hỏi khảo sát', 'feedback'),
  'appointment-services': forCatalogue('Dịch vụ đặt lịch hẹn', 'appointments'),
  locations: forCatalogue('Đơn vị hành chính', 'purchase', 'shop'),
  streets: forCatalogue('Tên đường', 'purchase', 'shop'),
  contracts: forCatalogue('Hợp đồng'),
  subscriptions: forCatalogue('Thuê bao', 'purchase'),
  collaborators: forCatalogue('Cộng tác viên', 'collaborator'),
  incidents: forCatalogue('Sự cố', 'incident'),
  statement: forFinance('Sao kê'),
  payouts: forFinance('Chi trả hoa hồng', 'commission'),
  reversals: forFinance('Thu hồi hoa hồng', 'commission'),
};
export type UploadKind = keyof typeof UPLOADS;

/** The kinds that the operator's choice of areas has a use for. */
export const uploadKinds = (settings: Pick<Settings, 'areas'>) =>
  (Object.keys(UPLOADS) as UploadKind[]).filter(
    (kind) => !UPLOADS[kind].areas.length || hasArea(settings, ...UPLOADS[kind].areas),
  );

/** Something that an import found `count` times, with a table of the first of them. */
const Finding = type({
  title: string(),
  count: integer(),
  headings: array(string()),
  rows: array(array(string())),
});
export type Finding = Infer<typeof Finding>;

/** The same for a dry run as for the import that follows it. */
const ImportReport = type({
  summary: string(),
  /** A line for each table: what is new, changed, withdrawn and unchanged. */
  changes: array(string()),
  findings: array(Finding),
});
export type ImportReport = Infer<typeof ImportReport>;

/** `remarks` are the summary's warnings, in Vietnamese. */
const UploadReport = type({ ...ImportReport.schema, remarks: array(string()) });
export type UploadReport = Infer<typeof UploadReport>;

export const uploadFile = defineCall({
  purpose:
    'import a CSV file or a workbook, given in base64, or only learn what that would do, if their role may load its kind',
  path: `${STAFF_API}/import`,
  caller: 'staff',
  writes: true,
  request: type({
    kind: enums(Object.keys(UPLOADS) as UploadKind[]),
    name: typed,
    content: pattern(string(), /^[A-Za-z\d+/]*={0,2}$/),
    dry_run: boolean(),
  }),
  answer: UploadReport,
});
