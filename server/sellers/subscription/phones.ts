import { PHONE_IN_USE } from '../../../src/contract/purchase';
import * as calls from '../../../src/contract/purchase';
import { profileOf } from '../../platform/auth/guards';
import { HOUR, MINUTE } from '../../platform/clock';
import type { Customer } from '../../platform/database/tables';
import { refusal, SUCCESS_MESSAGE } from '../../platform/http/answers';
import { readPhone } from '../../platform/http/customer-input';
import { spend, type Limit } from '../../platform/http/limits';
import { read } from '../../platform/http/read';
import type { Call } from '../../platform/http/route';
import { suspension } from './contracts';
import { hasTimeLeft, isOver, phaseOf } from './lifecycle';
import { isPayerOrHolder, subscriptionOf, type CurrentSubscription } from './subscriptions';

const inUse = (why: string) =>
  refusal(`Số điện thoại này ${why}. Quý khách vui lòng dùng số điện thoại khác.`, { reason: PHONE_IN_USE });

/** An answer tells whether a stranger is a subscriber, so nobody may work through a list of numbers. */
const OTHERS_PHONES: Limit = {
  name: "others' phones",
  most: 30,
  windowMs: HOUR,
  guards: 'secret',
  refusal: (waitMs) =>
    refusal(
      `Quý khách đã kiểm tra quá nhiều số điện thoại. Vui lòng thử lại sau ${Math.ceil(waitMs / MINUTE)} phút.`,
      { reason: 'TOO_MANY_PHONES' },
    ),
};

/**
 * Refuses a phone whose package still has time, and another customer's during its lock. Otherwise gives
 * its old account, if it has one. With `afterTrial`, a customer's own trial is no obstacle.
 */
export async function requireFreePhone(
  call: Call,
  customer: Customer,
  phone: string,
  afterTrial = false,
): Promise<CurrentSubscription | undefined> {
  if (phone !== customer.phone) await spend(call, OTHERS_PHONES, customer.id);
  const current = await subscriptionOf(call.db, phone);
  if (!current) return undefined;
  const mayFollow =
    afterTrial && current.on_trial && current.status === 'active' && isPayerOrHolder(current, customer);
  if (hasTimeLeft(current, call.now) && !mayFollow)
    throw inUse('đã có tài khoản với gói dịch vụ còn thời hạn');
  if (!isOver(current, call.now) && !isPayerOrHolder(current, customer))
    throw inUse('đang có tài khoản tạm khóa, chỉ chủ tài khoản mới gia hạn được');
  if (!isOver(current, call.now) && current.status === 'suspended')
    throw refusal(suspension(`Gói dịch vụ của số ${phone}`, call));
  return current;
}

/** Status 1: no account. 2: a locked account, which a purchase unlocks with its settings. 3: one without them. */
export const checkPhone = read(calls.checkPhone, async ({ phoneNb }, call) => {
  const current = await requireFreePhone(call, await profileOf(call), readPhone(phoneNb));
  const phase = current && phaseOf(current, call.now);
  if (phase === 'terminated') {
    throw refusal(
      'Hợp đồng dịch vụ của số điện thoại này đã chấm dứt. Quý khách vui lòng thực hiện đăng ký mới.',
    );
  }
  return {
    status: !phase ? 1 : phase === 'locked' ? 2 : 3,
    msg: SUCCESS_MESSAGE,
    detail: null,
  };
});
