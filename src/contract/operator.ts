// The calls of the operator's own systems, such as billing. They send a key from `telco-webview key add` as Bearer.
import { size, string, type } from 'superstruct';
import { defineCall } from './call';
import { SubscriptionState } from './events';

export const OPERATOR_PATH = '/operator';
export const OPERATOR_API = `${OPERATOR_PATH}/v1`;

const phone = size(string(), 0, 100);

export const getSubscription = defineCall({
  purpose: 'read the subscription on a phone',
  path: `${OPERATOR_API}/subscriptions/get`,
  caller: 'operator',
  request: type({ phone }),
  answer: SubscriptionState,
});
