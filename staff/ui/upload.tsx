// Any import in three steps: choose a file, read what it would do, and confirm.
import { useRef, useState } from 'react';
import { groupThousands } from '../../src/contract/rules/money';
import { LONGEST_TYPED } from '../../src/contract/staff';
import * as imports from '../../src/contract/staff-imports';
import { call, queries } from '../api';
import { useSubmit } from './action';
import { Panel } from './page';
import { Table, type Column } from './table';

interface Checked {
  name: string;
  /** What was checked is what is then stored, even if the file has been saved again meanwhile. */
  content: string;
  report: imports.UploadReport;
  isStored: boolean;
}

const inBase64 = (file: File) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).split(',')[1] ?? '');
    reader.onerror = () => reject(new Error('Không đọc được tệp này.'));
    reader.readAsDataURL(file);
  });

const textOf = ({ summary, changes }: imports.ImportReport) => [summary, ...changes].join('\n');

function save({ name, report }: Checked) {
  const href = URL.createObjectURL(new Blob([textOf(report)], { type: 'text/plain' }));
  Object.assign(document.createElement('a'), { href, download: `${name}.txt` }).click();
  URL.revokeObjectURL(href);
}

const Found = ({ title, count, headings, rows }: imports.Finding) => (
  <Panel title={title}>
    <Table
      label={title}
      empty=""
      rows={rows}
      keyOf={(row) => row.join()}
      columns={headings.map((heading, at): Column<string[]> => [heading, (row) => row[at]])}
    />
    {count > rows.length && (
      <p className="empty">
        Còn {groupThousands(String(count - rows.length))} dòng nữa trong báo cáo đầy đủ.
      </p>
    )}
  </Panel>
);

function Report({ findings, remarks }: imports.UploadReport) {
  return (
    <>
      <dl className="tiles">
        {findings.map(({ title, count }) => (
          <div key={title}>
            <dt>{title}</dt>
            <dd>
              <strong>{groupThousands(String(count))}</strong>
            </dd>
          </div>
        ))}
      </dl>
      {remarks.length > 0 && <p className="lines">{remarks.join('\n')}</p>}
      {findings.map((finding) => finding.rows.length > 0 && <Found key={finding.title} {...finding} />)}
    </>
  );
}

/** `hint` says what the file must hold, and `confirm` names the button that stores it. */
export function Upload({ kind, hint, confirm }: { kind: imports.UploadKind; hint: string; confirm: string }) {
  const input = useRef<HTMLInputElement>(null);
  const [checked, setChecked] = useState<Checked>();
  const { busy, problem, submit } = useSubmit();
  async function send({ name, content }: Pick<Checked, 'name' | 'content'>, isStored: boolean) {
    const report = await call(imports.uploadFile, { kind, name, content, dry_run: !isStored });
    setChecked({ name, content, report, isStored });
    if (isStored) await queries.invalidateQueries();
  }
  async function check(file: File) {
    setChecked(undefined);
    if (file.size > imports.LARGEST_UPLOAD_MB * 1024 * 1024) throw new Error(imports.UPLOAD_TOO_LARGE);
    await send({ name: file.name.slice(-LONGEST_TYPED), content: await inBase64(file) }, false);
  }
  const canStore = checked && !checked.isStored;
  const outcome = checked?.isStored ? 'Đã lưu.' : 'Đây là bản xem trước, chưa có gì được lưu.';
  return (
    <>
      <div className="upload">
        <div>
          <p role="status">
            <strong>
              {busy ? 'Đang xử lý tệp…' : checked ? `${checked.name}: ${outcome}` : 'Chưa chọn tệp'}
            </strong>
          </p>
          <small>
            Tệp .xlsx hoặc .csv, tối đa {imports.LARGEST_UPLOAD_MB} MB. {hint}
          </small>
        </div>
        <input
          ref={input}
          type="file"
          hidden
          accept=".xlsx,.csv,.tsv,.txt"
          onChange={({ currentTarget }) => {
            const file = currentTarget.files?.[0];
            // So that the same file can be chosen again, once it is mended.
            currentTarget.value = '';
            if (file) submit(() => check(file));
          }}
        />
        <div className="buttons">
          {checked && <button onClick={() => save(checked)}>Tải báo cáo đầy đủ</button>}
          <button
            className={checked ? undefined : 'primary'}
            aria-disabled={busy}
            onClick={() => busy || input.current?.click()}
          >
            {checked ? 'Chọn tệp khác' : 'Chọn tệp'}
          </button>
          {canStore && (
            <button
              className="primary"
              aria-disabled={busy}
              onClick={() => submit(() => send(checked, true))}
            >
              {confirm}
            </button>
          )}
        </div>
      </div>
      {problem && (
        <p className="problem lines" role="alert">
          {problem}
        </p>
      )}
      {checked && <Report {...checked.report} />}
    </>
  );
}
