import type { Subscription } from '../../../src/contract/purchase';
import * as calls from '../../../src/contract/purchase';
import { formatDateTime } from '../../../src/contract/rules/dates';
import { profileOf } from '../../auth/guards';
import { batched } from '../../database/batched';
import { refusal } from '../../http/answers';
import { read } from '../../http/read';
import type { Call } from '../../http/route';
import { phaseOf, type Phase } from './lifecycle';
import { currentSubscriptions, type CurrentSubscription } from './subscriptions';

const SHOWN: Record<Phase, { status: number; statusLabel: string }> = {
  waiting: { status: 1, statusLabel: 'Chờ kích hoạt' },
  running: { status: 2, statusLabel: 'Đang hoạt động' },
  expiring: { status: 3, statusLabel: 'Sắp hết hạn' },
  locked: { status: 4, statusLabel: 'Hết hạn, tạm khóa' },
  closed: { status: 4, statusLabel: 'Đã khóa' },
  terminated: { status: 4, statusLabel: 'Đã chấm dứt' },
};

const subscriptionsOfCustomer = batched((db, id) =>
  currentSubscriptions(db).where('contracts.customer_id', '=', id),
);

/** Of several: a valid one, then one on the customer's own phone, then one that has started, then the newest. */
export async function mainSubscription(call: Call): Promise<CurrentSubscription | undefined> {
  const all = await subscriptionsOfCustomer(call.db, call.customer.id);
  if (all.length < 2) return all[0];
  const customer = await profileOf(call);
  const rank = ({ contract_status, phone, state }: CurrentSubscription) =>
    (contract_status === 'terminated' ? 0 : 4) +
    (phone === customer.phone ? 2 : 0) +
    (state === 'active' ? 1 : 0);
  return all.sort((a, b) => rank(b) - rank(a))[0];
}

export const detail = read(calls.getSubscription, async (_data, call): Promise<Subscription> => {
  const current = await mainSubscription(call);
  if (!current)
    throw refusal(`Số điện thoại Quý khách chưa đăng ký tài khoản ${call.settings.brand.product}`);
  const phase = phaseOf(current, call.now);
  return {
    registerInfo: { phone: current.phone, email: current.email },
    serviceInfo: {
      contractNo: current.contract_number,
      ...SHOWN[phase],
      packageName: current.package_name,
      packageMonth: current.months,
      expire: current.expires_at === null ? '' : formatDateTime(current.expires_at),
      isValid: phase !== 'terminated',
      objectId: current.contract_id,
      subServiceId: current.package_id,
    },
  };
});
