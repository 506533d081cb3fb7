// What the operator does to a subscription. The API and the console call the same functions, each in a transaction.
// Every one locks, writes the event and the audit entry, and does nothing where things already are as asked.
import type { StaffAction } from '../../../src/contract/staff';
import { changeOrders, supersede } from '../../orders/orders';
import { UNPAID } from '../../orders/order-rules';
import { audit } from '../../platform/audit';
import { DAY } from '../../platform/clock';
import { refusal } from '../../platform/http/answers';
import { retryMessages } from '../../platform/outbox/deliver';
import type { Store } from '../../platform/services';
import { reviseActivation, startSubscription, withdrawActivation } from './activation';
import {
  announce,
  announceLogin,
  announceSale,
  announceToAll,
  notifyFormerPayer,
  notifyParties,
} from './events';
import { clearContract, clearPhone } from './open';
import { subjectOf, type CurrentSubscription } from './subscriptions';
import { lockById, updateSubscription } from './update';

/** Who asks, and why. `account` is as the audit trail takes it. */
export interface Cause {
  account: string | null;
  reason: string;
}

export interface Instruction extends Cause {
  id: number;
  /** The version that a person saw. A change since then refuses the instruction, so that a double click acts once. */
  version?: number;
}

export const record = (store: Store, id: number, cause: Cause, action: StaffAction, what = '') =>
  audit(store, cause.account, {
    action,
    subscription_id: id,
    detail: [what, cause.reason].filter(Boolean).join(' · '),
  });

export const notFound = () => refusal('Không tìm thấy gói dịch vụ.', { reason: 'NOT_FOUND' });

export async function take(store: Store, { id, version }: Instruction, otherPhone?: string) {
  const current = await lockById(store, id, otherPhone);
  if (!current) throw notFound();
  if (version !== undefined && version !== current.version)
    throw refusal('Gói dịch vụ vừa thay đổi. Vui lòng đóng hộp thoại, xem lại rồi thao tác lại nếu cần.');
  return current;
}

export function unlessTerminated(current: CurrentSubscription) {
  if (current.status === 'terminated') throw refusal('Gói dịch vụ đã chấm dứt.', { reason: 'TERMINATED' });
  return current;
}

export async function activate(store: Store, given: Instruction) {
  const current = unlessTerminated(await take(store, given));
  if (current.activated_at !== null) return;
  await startSubscription(store, current);
  await record(store, current.id, given, 'activation confirmed');
}

/** Whatever has failed in its stream is tried again, since the activation may wait behind it. */
export async function resendActivation(store: Store, given: Instruction) {
  const { db, config } = store;
  const { id, phone } = unlessTerminated(await take(store, given));
  if (!config.receivers.event) throw refusal('Chưa có hệ thống nào nhận sự kiện, nên không gửi được.');
  await updateSubscription(store, id, {});
  if (!(await reviseActivation(store, id))) await announceSale(store, 'activated', id);
  const failures = db.selectFrom('outbox').select('id').where('error', 'is not', null);
  for (const message of await failures.where('stream', '=', subjectOf(phone)).execute())
    await retryMessages(db, message.id);
  await record(store, id, given, 'activation resent');
}

export async function grantDays(store: Store, given: Instruction, days: number) {
  const { id, package_id } = unlessTerminated(await take(store, given));
  await updateSubscription(store, id, {
    add: { kind: 'granted', package_id, months: 0, length_ms: days * DAY, forfeits: 0 },
  });
  await announceToAll(store, 'extended', id, `được cộng thêm ${days} ngày`);
  await record(store, id, given, 'days granted', `${days} ngày`);
}

export async function suspend(store: Store, given: Instruction) {
  const { id, state } = unlessTerminated(await take(store, given));
  if (state === 'suspended') return;
  await updateSubscription(store, id, { set: { state: 'suspended' } });
  await announceToAll(store, 'suspended', id, 'đã tạm ngưng');
  await record(store, id, given, 'subscription suspended');
}

export async function resume(store: Store, given: Instruction) {
  const { id, state, activated_at, contract_status } = unlessTerminated(await take(store, given));
  if (state !== 'suspended' && contract_status === 'active') return;
  if (state !== 'suspended')
    throw refusal('Hợp đồng đang tạm ngưng. Gói dịch vụ sẽ mở lại cùng hợp đồng.', {
      reason: 'CONTRACT_SUSPENDED',
    });
  await updateSubscription(store, id, { set: { state: activated_at === null ? 'waiting' : 'active' } });
  if (contract_status === 'active') await announceToAll(store, 'resumed', id, 'đã hết tạm ngưng');
  else await announce(store, 'suspended', id);
  await record(store, id, given, 'subscription resumed');
}

/** It is final and refunds nothing. Money that still comes for its open orders is returned. */
export async function terminate(store: Store, given: Instruction) {
  const current = await take(store, given);
  const { id, state, phone } = current;
  if (state === 'terminated') return;
  await updateSubscription(store, id, { set: { state: 'terminated' } });
  await withdrawActivation(store, current);
  await supersede(store, subjectOf(phone));
  await announceToAll(store, 'terminated', id, 'đã chấm dứt');
  await record(store, id, given, 'subscription terminated');
}

/** The payer's undelivered orders follow the account. Money for any other order on either phone is returned. */
async function moveOrders(store: Store, current: CurrentSubscription, phone: string) {
  await supersede(store, subjectOf(phone));
  const following = await store.db
    .selectFrom('orders')
    .innerJoin('subscription_order_details', 'order_id', 'id')
    .selectAll('orders')
    .where((where) => where.and({ customer_id: current.customer_id, contract_id: current.contract_id }))
    .where('subject', '=', subjectOf(current.phone))
    .where('state', 'in', [...UNPAID, 'REVIEW'])
    .execute();
  await changeOrders(store, following, { subject: subjectOf(phone), phone });
  await supersede(store, subjectOf(current.phone));
}

export async function changeLogin(store: Store, given: Instruction, phone: string) {
  const current = unlessTerminated(await take(store, given, phone));
  if (current.phone === phone) return;
  await clearPhone(store, phone);
  await moveOrders(store, current, phone);
  await updateSubscription(store, current.id, { set: { phone } });
  await reviseActivation(store, current.id);
  const account = await announceLogin(store, current.id, current.phone);
  const which = `Gói ${account.package_name}`;
  const title = 'Số đăng nhập đã thay đổi';
  await notifyParties(store, account, title, `${which} nay đăng nhập bằng số ${phone}.`);
  // The former holder may be a stranger whose number was mistyped, so they do not learn the new one.
  const gone = `${which} không còn đăng nhập bằng số ${current.phone}.`;
  await notifyParties(store, { ...account, phone: current.phone }, title, gone, account.customer_id);
  await record(store, current.id, given, 'login changed');
}

export async function changeEmail(store: Store, given: Instruction, email: string) {
  const current = unlessTerminated(await take(store, given));
  if (current.email === email) return;
  await updateSubscription(store, current.id, { set: { email } });
  await reviseActivation(store, current.id);
  await announce(store, 'email_changed', current.id);
  await record(store, current.id, given, 'email changed');
}

/** The new contract's owner becomes the payer. This also saves an account whose contract has been terminated. */
export async function move(store: Store, given: Instruction, contractNo: string) {
  const current = await take(store, given);
  if (current.state === 'terminated') unlessTerminated(current);
  if (current.contract_number === contractNo) return;
  const contract_id = await clearContract(store, contractNo);
  await updateSubscription(store, current.id, { set: { contract_id } });
  await announceToAll(store, 'moved', current.id, 'đã chuyển sang hợp đồng khác');
  await notifyFormerPayer(store, current);
  await record(store, current.id, given, 'subscription moved', `${current.contract_number} → ${contractNo}`);
}
