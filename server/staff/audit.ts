import type { ApiCall } from '../../src/contract/call';
import { tidy } from '../../src/contract/rules/words';
import type { Role } from '../../src/contract/staff';
import { audit, type AuditEntry } from '../platform/audit';
import { refusal } from '../platform/http/answers';
import { change } from '../platform/http/read';
import type { Handler } from '../platform/http/route';
import { inTransaction } from '../platform/services';
import type { StaffCall } from './guard';

/**
 * A change by staff, which commits together with its line in the audit trail. `run` must refuse what has been done
 * already, judging under a lock or by a conditional write: that is what makes a double click act once.
 */
export const act = <Request>(
  entry: ApiCall<Request, null, Role>,
  run: (data: Request, call: StaffCall) => Promise<AuditEntry>,
): Handler =>
  change(entry, (data, outside) =>
    inTransaction(outside, async (call) => {
      await audit(call, call.staff.name, await run(data, call));
      return null;
    }),
  );

export const alreadyDone = () => refusal('Việc này đã được xử lý. Dữ liệu trên trang vừa được cập nhật.');

/** What was typed into a field that must not be blank. */
export function filledIn(typed: string | undefined, label: string): string {
  const text = tidy(typed ?? '');
  if (!text) throw refusal(`Vui lòng nhập ${label}.`);
  return text;
}

export const asPage = <Item>({ rows, hasMore }: { rows: Item[]; hasMore: boolean }) => ({
  items: rows,
  has_more: hasMore,
});
