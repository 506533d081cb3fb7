import type { Subscription } from '../../../src/contract/purchase';
import * as calls from '../../../src/contract/purchase';
import { formatDateTime } from '../../../src/contract/rules/dates';
import { profileOf } from '../../platform/auth/guards';
import { refusal } from '../../platform/http/answers';
import { read } from '../../platform/http/read';
import type { Call } from '../../platform/http/route';
import { phaseOf, type Phase } from './lifecycle';
import { autoPayOf } from './mandate';
import { subscriptionsOfCustomer, type CurrentSubscription } from './subscriptions';

const SHOWN: Record<Phase, { status: number; statusLabel: string }> = {
  waiting: { status: 1, statusLabel: 'Chờ kích hoạt' },
  running: { status: 2, statusLabel: 'Đang hoạt động' },
  expiring: { status: 3, statusLabel: 'Sắp hết hạn' },
  locked: { status: 4, statusLabel: 'Hết hạn, tạm khóa' },
  closed: { status: 4, statusLabel: 'Đã khóa' },
  terminated: { status: 4, statusLabel: 'Đã chấm dứt' },
};

/** The main one first: a valid one, then one on the customer's own phone, then one that has started, then the newest. */
async function rankedSubscriptions(call: Call): Promise<CurrentSubscription[]> {
  const all = await subscriptionsOfCustomer(call.db, call.customer.id);
  if (all.length < 2) return all;
  const customer = await profileOf(call);
  const rank = ({ status, phone, state }: CurrentSubscription) =>
    (status === 'terminated' ? 0 : 4) + (phone === customer.phone ? 2 : 0) + (state === 'active' ? 1 : 0);
  return all.toSorted((a, b) => rank(b) - rank(a));
}

export const mainSubscription = async (call: Call) => (await rankedSubscriptions(call))[0];

function serviceInfoOf(subscription: CurrentSubscription, now: number) {
  const phase = phaseOf(subscription, now);
  return {
    contractNo: subscription.contract_number,
    ...SHOWN[phase],
    ...(subscription.on_trial && ['running', 'expiring'].includes(phase) && { statusLabel: 'Đang dùng thử' }),
    ...(subscription.status === 'suspended' && { statusLabel: 'Tạm ngưng' }),
    packageName: subscription.package_name,
    packageMonth: subscription.months || undefined,
    expire: subscription.expires_at === null ? '' : formatDateTime(subscription.expires_at),
    isValid: phase !== 'terminated',
    objectId: subscription.contract_id,
    subServiceId: subscription.package_id,
  };
}

export const detail = read(calls.getSubscription, async ({ objId }, call): Promise<Subscription> => {
  const all = await rankedSubscriptions(call);
  const current = all.find(({ contract_id }) => objId === undefined || contract_id === objId);
  if (!current) {
    const { product } = call.settings.brand;
    throw refusal(
      objId === undefined
        ? `Số điện thoại Quý khách chưa đăng ký tài khoản ${product}`
        : `Không tìm thấy gói ${product} trên hợp đồng này.`,
    );
  }
  const autoPay = await autoPayOf(call, current);
  return {
    registerInfo: { phone: current.phone, email: current.email },
    serviceInfo: serviceInfoOf(current, call.now),
    autoPay: autoPay && { ...autoPay, canManage: current.customer_id === call.customer.id },
    subscriptions: all.map((one) => ({ ...serviceInfoOf(one, call.now), phone: one.phone })),
  };
});
