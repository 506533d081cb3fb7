import type { Feature } from '../platform/feature';
import { subscriptionHandlers } from './subscriptions';

export const feature: Feature = {
  handlers: [...subscriptionHandlers],
};
