import * as calls from '../../../src/contract/gateways';
import type { Feature } from '../../feature';
import { read } from '../../http/read';
import { settle } from '../../payments/settle';

export const feature: Feature = {
  handlers: [read(calls.webhook, async (notice, call) => ({ outcome: await settle(notice, call) }))],
};
