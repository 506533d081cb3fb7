import type { Feature } from '../../feature';
import { post, read } from '../../http/route';
import { Notice, settle } from '../../payments/settle';
import { signedByGateway, webhookPath } from '../../payments/webhook';

export const feature: Feature = {
  routes: (settings) => [
    post(
      webhookPath(settings),
      signedByGateway,
      read(Notice, async (notice, call) => ({ outcome: await settle(notice, call) })),
    ),
  ],
};
