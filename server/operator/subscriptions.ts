import * as calls from '../../src/contract/operator';
import { refusal } from '../platform/http/answers';
import { readPhone } from '../platform/http/customer-input';
import { read } from '../platform/http/read';
import { describeSubscription } from '../sellers/subscription/events';
import { subscriptionOf } from '../sellers/subscription/subscriptions';

export const subscriptionHandlers = [
  read(calls.getSubscription, async ({ phone }, call) => {
    const current = await subscriptionOf(call.db, readPhone(phone));
    if (!current) throw refusal('Số điện thoại này không có gói dịch vụ nào.', { reason: 'NOT_FOUND' });
    return describeSubscription(call, current.id);
  }),
];
