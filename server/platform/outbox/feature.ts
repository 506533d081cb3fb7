import type { Feature } from '../feature';
import { deliveryJob } from './deliver';
import { mail } from './mail';
import { metrics } from './metrics';
import { webhooks } from './webhooks';

export const feature: Feature = {
  jobs: { events: deliveryJob(webhooks), mail: deliveryJob(mail) },
  metrics,
};
