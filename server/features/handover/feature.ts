import type { Feature } from '../../feature';
import { deliveryJob } from '../../outbox/deliver';
import { mail } from '../../outbox/mail';
import { webhooks } from '../../outbox/webhooks';
import { announceExpiry } from './expiry';

export const feature: Feature = {
  jobs: { events: deliveryJob(webhooks), mail: deliveryJob(mail), expiry: announceExpiry },
};
