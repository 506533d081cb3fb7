import type { Feature } from '../platform/feature';
import { contractHandlers } from './contracts';
import { customerHandlers } from './customers';
import { subscriptionHandlers } from './subscriptions';

export const feature: Feature = {
  handlers: [...contractHandlers, ...subscriptionHandlers, ...customerHandlers],
};
