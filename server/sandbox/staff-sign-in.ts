import { signInAsSample } from '../../src/contract/staff';
import { refusal } from '../platform/http/answers';
import { bodyText, parseJson, readAs } from '../platform/http/body';
import { raw } from '../platform/http/read';
import { openSession } from '../staff/sessions';

const SAMPLE_NAMES = {
  support: 'mau-ho-tro',
  finance: 'mau-ke-toan',
  catalogue: 'mau-danh-muc',
  admin: 'mau-quan-tri',
};

export const sampleSignIn = raw(signInAsSample, async (call) => {
  const { role } = readAs(signInAsSample.request, parseJson(await bodyText(call.http)));
  const name = SAMPLE_NAMES[role];
  const { disabled_at } = await call.db
    .insertInto('staff_accounts')
    .values({ name, role, password_hash: '', created_at: call.now })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ role }))
    .returning('disabled_at')
    .executeTakeFirstOrThrow();
  if (disabled_at) throw refusal('Tài khoản mẫu này đã bị khóa.');
  return openSession(call, name);
});
