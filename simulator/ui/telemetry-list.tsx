import type { TelemetryEntry } from '../../src/contract/sandbox';
import { asFields, asText } from '../host/protocol';
import { sandbox } from '../state/sandbox';
import { Entry } from './entry';
import { usePolled } from './use-polled';

function nameOf({ kind, body }: TelemetryEntry) {
  const { segmentation, errors, error_code } = asFields(body);
  const { external_id, target_id } = asFields(segmentation);
  return asText(external_id || target_id || error_code || asFields(asFields(errors)[0]).error_code) || kind;
}

export function TelemetryList() {
  const { entries, failed } = usePolled(sandbox.telemetry);
  return (
    <>
      <p className="toolbar">
        {failed ? 'The server is not answering' : 'As the server received it, newest first'}
      </p>
      {entries.length === 0 && <p className="empty">No events or error reports from this customer yet.</p>}
      <ol className="entries" aria-label="Telemetry">
        {entries.map((entry) => (
          <Entry
            key={entry.id}
            tone={entry.kind === 'error' ? 'bad' : 'page'}
            tag={entry.kind}
            name={nameOf(entry)}
            at={entry.at}
          >
            <pre>{JSON.stringify(entry.body, null, 2)}</pre>
          </Entry>
        ))}
      </ol>
    </>
  );
}
