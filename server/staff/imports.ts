import {
  LARGEST_UPLOAD_MB,
  UPLOADS,
  UPLOAD_TOO_LARGE,
  uploadFile,
  uploadKinds,
} from '../../src/contract/staff-imports';
import { audit } from '../platform/audit';
import { partsOf } from '../platform/feature-parts';
import { refusal } from '../platform/http/answers';
import { change } from '../platform/http/read';
import { BODY_LIMIT, type Handler } from '../platform/http/route';
import { runImport, UnfinishedImport } from '../platform/imports/run-import';
import { OperatorError } from '../platform/operator-error';
import { requireRole } from './guard';
import { inVietnamese, remarksOn } from './import-mistakes';

const LARGEST = LARGEST_UPLOAD_MB * 1024 * 1024;

function explain(error: unknown): never {
  if (error instanceof UnfinishedImport)
    throw refusal('Tệp đã được nhận nhưng chưa lưu xong. Máy chủ sẽ tự lưu phần còn lại.');
  if (error instanceof OperatorError)
    throw refusal(`Tệp có lỗi nên chưa có gì được lưu:\n${inVietnamese(error.message)}`);
  throw error;
}

/** The file comes as JSON like every other call of the console, since no other site's form can send that. */
export const upload: Handler = {
  ...change(uploadFile, async ({ kind, name, content, dry_run: dryRun }, call) => {
    requireRole(call.staff, UPLOADS[kind].role);
    if (!uploadKinds(call.settings).includes(kind)) throw refusal('Hệ thống này không dùng loại dữ liệu đó.');
    const bytes = Buffer.from(content, 'base64');
    if (bytes.length > LARGEST) throw refusal(UPLOAD_TOO_LARGE);
    const importers = partsOf(call.features, 'importers');
    const report = await runImport({ kind, bytes, importers, dryRun }, call).catch(explain);
    if (!dryRun)
      await audit(call, call.staff.name, { action: 'imported', detail: `${UPLOADS[kind].label} · ${name}` });
    // A statement's findings say all that its summary does.
    return { ...report, remarks: kind === 'statement' ? [] : remarksOn(report.summary) };
  }),
  bodyLimit: Math.ceil((LARGEST * 4) / 3) + BODY_LIMIT,
};
