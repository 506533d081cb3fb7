import { NOT_COLLABORATOR } from '../../../src/contract/collaborator';
import { signedIn } from '../../auth/guards';
import { signLink, withLink } from '../../auth/links';
import { MINUTE } from '../../clock';
import type { Database } from '../../database/tables';
import type { Importer } from '../../feature';
import { failure, refusal } from '../../http/answers';
import type { Call, Guard, SignedIn } from '../../http/route';
import { inBatches } from '../../import/batches';
import { code, oneOf } from '../../import/cells';
import { decodeText } from '../../import/decode-text';
import { column, readTable } from '../../import/table';

declare module '../../database/tables' {
  interface Tables {
    collaborators: { customer_id: string; status: 'active' | 'suspended'; created_at: number };
  }
}

const FILE_LINK_LIFETIME = 2 * MINUTE;

export const admissionOf = (db: Database, customerId: string) =>
  db
    .selectFrom('collaborators')
    .select('created_at')
    .where((where) => where.and({ customer_id: customerId, status: 'active' }))
    .executeTakeFirst();

export const admitted: Guard<SignedIn> = {
  name: signedIn.name,
  async check(call) {
    const caller = await signedIn.check(call);
    if (await admissionOf(call.db, caller.customer.id)) return caller;
    throw refusal('Quý khách chưa là cộng tác viên.', { reason: NOT_COLLABORATOR });
  },
};

type FileKind = 'report' | 'photo';

/** A navigation or an image cannot send headers, so the right to one file travels in its address. */
export const fileToken = async (call: Call, kind: FileKind, name: string) => ({
  token: await signLink(call, kind, `${name}/${call.customer.id}`, FILE_LINK_LIFETIME),
});

export interface FileOwner {
  ownerId: string;
  name: string;
}

/** For a path that ends in `:name`. A link dies with its collaborator's admission. */
export const withFileToken = (kind: FileKind): Guard<FileOwner> => ({
  name: 'link token',
  async check(call) {
    const { subject } = await withLink(kind, 'query').check(call);
    const [name = '', ...rest] = subject.split('/');
    const ownerId = rest.join('/');
    if (name === call.http.req.param('name') && (await admissionOf(call.db, ownerId)))
      return { ownerId, name };
    throw failure(401, 'Đường dẫn không hợp lệ hoặc đã hết hạn.');
  },
});

const COLUMNS = {
  customer_id: column(code, 'mã khách hàng'),
  status: column(oneOf({ active: ['đang hoạt động', 'hoạt động'], suspended: ['tạm ngưng'] }), 'trạng thái'),
};

export const importCollaborators: Importer = {
  summary: 'Admits customers to the collaborator area, or suspends them.',
  async load(file, { db, now }) {
    const { rows, problems, note } = readTable(decodeText(file), COLUMNS);
    for (const row of rows) problems.requireFirst(row.place, `customer ${row.customer_id}`);
    problems.throwIfAny();
    await inBatches(rows, (batch) =>
      db
        .insertInto('collaborators')
        .values(batch.map(({ customer_id, status }) => ({ customer_id, status, created_at: now })))
        .onConflict((conflict) =>
          conflict.column('customer_id').doUpdateSet((update) => ({ status: update.ref('excluded.status') })),
        )
        .execute(),
    );
    const active = rows.filter(({ status }) => status === 'active').length;
    return `Imported collaborators: ${active} active, ${rows.length - active} suspended.${note}`;
  },
};
