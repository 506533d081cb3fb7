import type { OutboxEntry } from '../../src/contract/sandbox';
import { sandbox } from '../state/sandbox';
import { Entry } from './entry';
import { usePolled } from './use-polled';

const STATES: Record<OutboxEntry['state'], string> = {
  recorded: 'Recorded only. Set EVENTS_URL or SMTP_URL to have it sent.',
  pending: 'Waiting to be sent.',
  sent: 'Sent.',
  failed: 'Given up.',
  dropped: 'Dropped, since it was no longer true.',
};

export function OutboxList() {
  const { entries, failed } = usePolled(sandbox.outbox);
  return (
    <>
      <p className="toolbar">{failed ? 'The server is not answering' : 'Events and mail, newest first'}</p>
      {entries.length === 0 && (
        <p className="empty">Nothing yet. A purchase causes an event and a receipt.</p>
      )}
      <ol className="entries" aria-label="Events and mail">
        {entries.map(({ id, channel, type, state, error, at, body }) => (
          <Entry
            key={id}
            tone={error ? 'bad' : channel === 'mail' ? 'page' : 'host'}
            tag={channel}
            name={type}
            at={at}
          >
            <pre>{`${STATES[state]} ${error ?? ''}\n\n${typeof body === 'string' ? body : JSON.stringify(body, null, 2)}`}</pre>
          </Entry>
        ))}
      </ol>
    </>
  );
}
