import { LARGEST_PAGE } from '../../../src/contract/page';
import { listOutbox } from '../../../src/contract/sandbox';
import type { Feature } from '../feature';
import { read } from '../http/read';
import { deliveryJob } from './deliver';
import { textOf, type Letter } from './letter';
import { mail } from './mail';
import { webhooks } from './webhooks';
import { announceExpiry } from '../../sellers/subscription/expiry';

const showOutbox = read(listOutbox, async ({ customerId }, { db, settings }) => {
  const latest = db.selectFrom('outbox').selectAll().orderBy('id', 'desc').limit(LARGEST_PAGE);
  const rows = await (customerId ? latest.where('customer_id', '=', customerId) : latest).execute();
  const asText = (letter: Letter) => `To: ${letter.to}\n\n${textOf(letter, settings)}`;
  const entries = rows.map(({ message_id, channel, type, state, error, created_at, body }) => {
    const content: unknown = JSON.parse(body);
    const at = new Date(created_at).toISOString();
    return {
      id: message_id,
      channel,
      type,
      state,
      error,
      at,
      body: channel === 'mail' ? asText(content as Letter) : content,
    };
  });
  return { entries };
});

export const feature: Feature = {
  handlers: [showOutbox],
  jobs: { events: deliveryJob(webhooks), mail: deliveryJob(mail), expiry: announceExpiry },
};
