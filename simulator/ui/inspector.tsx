import { useState } from 'react';
import { MessageLog } from './message-log';
import { OutboxList } from './outbox-list';
import { RouteList } from './route-list';
import { TelemetryList } from './telemetry-list';

const VIEWS = { Bridge: MessageLog, Routes: RouteList, Outbox: OutboxList, Telemetry: TelemetryList };

export function Inspector() {
  const [shown, show] = useState<keyof typeof VIEWS>('Bridge');
  const View = VIEWS[shown];
  return (
    <aside className="inspector" aria-label="Inspector">
      <nav className="tabs" aria-label="Inspector views">
        {(Object.keys(VIEWS) as (keyof typeof VIEWS)[]).map((name) => (
          <button key={name} aria-pressed={name === shown} onClick={() => show(name)}>
            {name}
          </button>
        ))}
      </nav>
      <View />
    </aside>
  );
}
