import { PHONE_IN_USE } from '../../../src/contract/purchase';
import * as calls from '../../../src/contract/purchase';
import { refusal, SUCCESS_MESSAGE } from '../../platform/http/answers';
import { readPhone } from '../../platform/http/customer-input';
import { read } from '../../platform/http/read';
import type { Call } from '../../platform/http/route';
import { hasTimeLeft, phaseOf, type Phase } from './lifecycle';
import { subscriptionsOf } from './subscriptions';

/** Refuses a phone whose package still has time. Otherwise gives the phase of its old account, if it has one. */
export async function requireFreePhone({ db, now }: Call, phone: string): Promise<Phase | undefined> {
  const subscriptions = await subscriptionsOf(db, phone);
  if (subscriptions.some((subscription) => hasTimeLeft(subscription, now))) {
    throw refusal(
      'Số điện thoại này đã có tài khoản với gói dịch vụ còn thời hạn. Quý khách vui lòng dùng số điện thoại khác.',
      { reason: PHONE_IN_USE },
    );
  }
  return subscriptions[0] && phaseOf(subscriptions[0], now);
}

/** Status 1: no account. 2: a locked account, which a purchase unlocks with its settings. 3: one without them. */
export const checkPhone = read(calls.checkPhone, async ({ phoneNb }, call) => {
  const phase = await requireFreePhone(call, readPhone(phoneNb));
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
