// What the server has sent and been told, for the simulator to show.
import { LARGEST_PAGE } from '../../src/contract/page';
import { listOutbox, listTelemetry, type TelemetryEntry } from '../../src/contract/sandbox';
import { read } from '../platform/http/read';
import { textOf, type Letter } from '../platform/outbox/letter';

export const showOutbox = read(listOutbox, async ({ customerId }, { db, settings }) => {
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

export const showTelemetry = read(listTelemetry, async ({ customerId }, { db }) => {
  const newest = db.selectFrom('telemetry').selectAll().orderBy('id', 'desc').limit(LARGEST_PAGE);
  const rows = await (customerId ? newest.where('customer_id', '=', customerId) : newest).execute();
  const entries = rows.map(({ id, kind, created_at, body }): TelemetryEntry => ({
    id,
    kind,
    at: new Date(created_at).toISOString(),
    body: JSON.parse(body),
  }));
  return { entries };
});
