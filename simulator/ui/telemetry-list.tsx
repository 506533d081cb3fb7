import { useEffect, useState } from 'react';
import type { TelemetryEntry } from '../../src/contract/sandbox';
import { asFields, asText } from '../host/protocol';
import { running } from '../state/launch';
import { sandbox } from '../state/sandbox';
import { Entry } from './entry';

const POLL_MS = 1_500;

function nameOf({ kind, body }: TelemetryEntry) {
  const { segmentation, errors, error_code } = asFields(body);
  const { external_id, target_id } = asFields(segmentation);
  return asText(external_id || target_id || error_code || asFields(asFields(errors)[0]).error_code) || kind;
}

export function TelemetryList() {
  const customerId = running.value?.host.account.customer.customerId;
  const [entries, setEntries] = useState<TelemetryEntry[]>([]);
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    let timer: number | undefined;
    let stopped = false;
    async function poll(id: string) {
      const latest = await sandbox.telemetry(id).catch(() => undefined);
      if (stopped) return;
      setFailed(!latest);
      if (latest) setEntries(latest);
      timer = window.setTimeout(() => void poll(id), POLL_MS);
    }
    if (customerId) void poll(customerId);
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  }, [customerId]);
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
