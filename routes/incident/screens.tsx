import './incident.css';
import { useState } from 'react';
import { Await, Screen, useLoad } from 'telco-webview/kit';
import { takeLinkToken } from '../../src/shell/link-token';
import { DecisionForm } from './decision-form';
import { EndingNotice } from './ending-notice';
import { loadIncident, readLink, type Ending } from './incident-calls';

function IncidentScreen() {
  const [link] = useState(() => readLink(takeLinkToken()));
  const loaded = useLoad(() => loadIncident(link), '', { quiet: true });
  const [ending, setEnding] = useState<Ending>();
  const data = ending ?? loaded.data;
  return (
    <div className="incident">
      {link && data && 'incident' in data ? (
        <DecisionForm link={link} incident={data.incident} onEnd={setEnding} />
      ) : (
        <Screen title="Thông báo" back={false}>
          <Await of={{ ...loaded, data }} skeleton={[13, 8]}>
            {(found) => 'end' in found && <EndingNotice ending={found} />}
          </Await>
        </Screen>
      )}
    </div>
  );
}

export const screens = { incident: IncidentScreen, confirm: IncidentScreen };
