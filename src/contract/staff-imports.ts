// Imports through the staff console.
import { array, boolean, enums, integer, pattern, string, type, type Infer } from 'superstruct';
import { defineCall } from './call';
import { STAFF_API, typed } from './staff';

/** A larger file goes through `telco-webview import`. */
export const LARGEST_UPLOAD_MB = 20;
export const UPLOAD_TOO_LARGE = `Tệp lớn hơn ${LARGEST_UPLOAD_MB} MB. Hãy chia nhỏ tệp, hoặc nhập bằng lệnh telco-webview import.`;

/** The kinds that the console takes, with their names in the audit trail. */
export const UPLOAD_LABELS = { statement: 'Sao kê' };
export type UploadKind = keyof typeof UPLOAD_LABELS;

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

export const uploadFile = defineCall({
  purpose: 'import a CSV file or a workbook, given in base64, or only learn what that would do',
  path: `${STAFF_API}/import`,
  caller: 'finance',
  writes: true,
  request: type({
    kind: enums(Object.keys(UPLOAD_LABELS) as UploadKind[]),
    name: typed,
    content: pattern(string(), /^[A-Za-z\d+/]*={0,2}$/),
    dry_run: boolean(),
  }),
  answer: ImportReport,
});
