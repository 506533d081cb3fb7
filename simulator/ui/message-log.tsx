import { running } from '../state/launch';
import { Entry } from './entry';

export function MessageLog() {
  const host = running.value?.host;
  if (!host) return null;
  const entries = host.log.value;
  return (
    <>
      <div className="toolbar">
        <span>Protocol {host.protocol}, newest first</span>
        <button className="link" onClick={() => (host.log.value = [])}>
          Clear
        </button>
      </div>
      {entries.length === 0 && <p className="empty">Messages between the page and the app appear here.</p>}
      <ol className="entries" aria-label="Bridge messages">
        {entries.toReversed().map(({ id, at, from, name, payload, wire }) => (
          <Entry
            key={id}
            tone={name === 'unreadable' ? 'bad' : from}
            tag={from === 'page' ? 'page → app' : 'app → page'}
            name={name}
            at={at}
          >
            {payload !== undefined && <pre>{JSON.stringify(payload, null, 2)}</pre>}
            <p className="hint">On the wire</p>
            <pre>{wire}</pre>
          </Entry>
        ))}
      </ol>
    </>
  );
}
