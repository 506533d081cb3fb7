import * as calls from '../../src/contract/staff-subscriptions';
import { refusal } from '../platform/http/answers';
import { readEmail, readPhone } from '../platform/http/customer-input';
import { pageOf } from '../platform/http/paging';
import { change, read } from '../platform/http/read';
import { inTransaction } from '../platform/services';
import { overdueActivations } from '../sellers/subscription/activation';
import { datedPeriods } from '../sellers/subscription/dated-periods';
import { phaseOf } from '../sellers/subscription/lifecycle';
import { autoPayOf } from '../sellers/subscription/mandate';
import * as operations from '../sellers/subscription/operations';
import { subscriptionsOfCustomer, type CurrentSubscription } from '../sellers/subscription/subscriptions';
import { filledIn } from './audit';
import { requireRole, type StaffCall } from './guard';

const MOST_CHANGES = 20;

const summaryOf = (row: CurrentSubscription, { now, config }: StaffCall): calls.SubscriptionSummary => ({
  id: row.id,
  version: row.version,
  customer_id: row.customer_id,
  contract_number: row.contract_number,
  package_name: row.package_name,
  phone: row.phone,
  email: row.email,
  phase: phaseOf(row, now),
  suspended: row.status !== 'suspended' ? null : row.state === 'suspended' ? 'subscription' : 'contract',
  expires_at: row.expires_at,
  waiting_since: row.waiting_since,
  on_trial: row.on_trial === 1,
  is_final: row.state === 'terminated',
  can_resend: !!config.receivers.event,
});

const list = read(calls.listSubscriptions, async ({ customer_id }, call) => {
  const all = await subscriptionsOfCustomer(call.db, customer_id);
  return Promise.all(
    all.map(async (row) => ({
      ...summaryOf(row, call),
      auto_pay: await autoPayOf(call, row),
      periods: await datedPeriods(call, row),
      changes: await call.db
        .selectFrom('staff_actions')
        .selectAll()
        .where('subscription_id', '=', row.id)
        .orderBy('id', 'desc')
        .limit(MOST_CHANGES)
        .execute(),
    })),
  );
});

const activations = read(calls.listActivations, async (page, call) => {
  const { rows, hasMore } = await pageOf(overdueActivations(call), page);
  return { items: rows.map((row) => summaryOf(row, call)), has_more: hasMore };
});

function readDays(typed: string, { staff }: StaffCall): number {
  const days = Number(/^\d+$/.exec(typed.trim())?.[0]);
  if (!(days >= 1 && days <= calls.MOST_DAYS))
    throw refusal(`Số ngày phải là số nguyên từ 1 đến ${calls.MOST_DAYS}.`);
  if (days > calls.MOST_DAYS_BY_SUPPORT) requireRole(staff, 'finance');
  return days;
}

type Operation = (call: StaffCall, given: operations.Instruction, value: string) => Promise<void>;

const OPERATIONS: Record<calls.SubscriptionChange, Operation> = {
  phone: (call, given, value) => operations.changeLogin(call, given, readPhone(value)),
  email: (call, given, value) => operations.changeEmail(call, given, readEmail(value)),
  days: (call, given, value) => operations.grantDays(call, given, readDays(value, call)),
  move(call, given, value) {
    requireRole(call.staff, 'finance');
    return operations.move(call, given, filledIn(value, 'số hợp đồng'));
  },
  suspend: operations.suspend,
  resume: operations.resume,
  terminate(call, given) {
    requireRole(call.staff, 'finance');
    return operations.terminate(call, given);
  },
  confirm: operations.activate,
  resend: operations.resendActivation,
};

const changeOne = change(calls.changeSubscription, ({ id, version, value, ...asked }, outside) =>
  inTransaction(outside, async (call) => {
    const given = { id, version, account: call.staff.name, reason: filledIn(asked.reason, 'lý do') };
    await OPERATIONS[asked.change](call, given, value);
    return null;
  }),
);

export const subscriptionHandlers = [list, activations, changeOne];
